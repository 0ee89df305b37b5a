import { resolve } from 'node:path';
import type { Plugin } from 'rolldown';

/**
 * The first database starts a thread for each core, for remote databases, which we never use.
 * The variable that limits them is put back, so that no program that we start inherits it.
 */
const OPEN_LIBSQL = `export function openLibsql() {
  const Libsql = require('libsql');
  const threads = process.env.TOKIO_WORKER_THREADS;
  process.env.TOKIO_WORKER_THREADS = '1';
  try {
    return new Libsql(':memory:');
  } finally {
    if (threads === undefined) delete process.env.TOKIO_WORKER_THREADS;
    else process.env.TOKIO_WORKER_THREADS = threads;
  }
}`;

/**
 * Bundles libsql's JavaScript with a quicker search for its binary, and loads that only when a
 * database is opened. The binaries are this package's own optional dependencies, at libsql's
 * version, so the bundle finds the right one however a package manager lays them out.
 */
export function quickLibsql(): Plugin {
  return {
    name: 'quick-libsql',
    resolveId: {
      filter: { id: /^(@neon-rs\/load|detect-libc)$/ },
      handler: () => resolve('tools/bundle/libsql-target.ts'),
    },
    load: {
      filter: { id: /src.storage.sqlite.libsql\.ts$/ },
      handler: () => OPEN_LIBSQL,
    },
  };
}
