// In a file of its own so that the command line's build can swap in a quicker loader.
import { createRequire } from 'node:module';
import type Database from 'libsql';

/** A database in memory. It throws when libsql, which is optional, or its binary is missing. */
export function openLibsql(): Database.Database {
  const Libsql = createRequire(import.meta.url)('libsql') as typeof Database;
  return new Libsql(':memory:');
}
