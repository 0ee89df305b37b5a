// In the command line's bundle this stands in for `@neon-rs/load` and `detect-libc`, which libsql
// asks for the name of its binary. Each builds a whole diagnostic report of the process to learn
// which C library it runs on, and that takes longer than the rest of a command.
import { existsSync, readFileSync } from 'node:fs';

/** What {@link familySync} calls the usual C library of Linux. */
export const GLIBC = 'glibc';

/** What {@link familySync} calls Alpine's. */
export const MUSL = 'musl';

const MAPS = '/proc/self/maps';

let family: string | undefined;

/** The C library that this process has loaded, or null outside Linux. */
export function familySync(): string | null {
  if (process.platform !== 'linux') return null;
  return (family ??=
    existsSync(MAPS) && readFileSync(MAPS, 'utf8').includes('/ld-musl-') ? MUSL : GLIBC);
}

/** The name of this machine's package under `@libsql/`. */
export function currentTarget(): string {
  return targetOf(process.platform, process.arch, familySync());
}

/** The name of any machine's package under `@libsql/`. */
export function targetOf(platform: string, arch: string, libc: string | null): string {
  if (platform === 'win32') return `win32-${arch}-msvc`;
  if (platform !== 'linux') return `${platform}-${arch}`;
  return `linux-${arch}-${libc === MUSL ? 'musl' : 'gnu'}${arch === 'arm' ? 'eabihf' : ''}`;
}
