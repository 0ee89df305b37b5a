import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';

const LAZY = '\0lazy-libsql';

/**
 * Bundles libsql's JavaScript with a quicker search for its binary, and loads that only when a
 * database is opened. The binaries are this package's own optional dependencies, at libsql's
 * version, so the bundle finds the right one however a package manager lays them out.
 */
export function quickLibsql(): Plugin {
  return {
    name: 'quick-libsql',
    resolveId: {
      filter: { id: /^(libsql|@neon-rs\/load|detect-libc)$/ },
      handler(id, importer) {
        if (id !== 'libsql') return resolve('tools/bundle/libsql-target.ts');
        return importer === LAZY ? null : LAZY;
      },
    },
    load: {
      filter: { id: new RegExp(`^${LAZY}$`) },
      handler: () => `export default function (path) { return new (require('libsql'))(path); }`,
    },
  };
}
