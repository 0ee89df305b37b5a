// Chooses who runs SQLite: Node itself where it can, and libsql on Node 20.
import { openLibsql } from './libsql.js';

/** A value that a statement can be given. */
export type Value = string | number;

/** A prepared statement. */
export interface Statement {
  run(values: Value[]): void;
  /** The columns of the first row, or none. */
  row(values: Value[]): unknown[];
}

/** A database in memory, to which files are attached. */
export interface Connection {
  exec(sql: string): void;
  prepare(sql: string): Statement;
}

/** What we use of `node:sqlite`, which Node 20's type definitions lack. */
interface NodeSqlite {
  backup?: unknown;
  DatabaseSync: new (path: string) => {
    exec(sql: string): void;
    prepare(sql: string): {
      setReadBigInts(enabled: boolean): void;
      run(...values: Value[]): unknown;
      get(...values: Value[]): Record<string, unknown> | undefined;
    };
  };
}

/** Opens a connection. It throws when there is no driver that this machine can load. */
export function connect(): Connection {
  const builtIn = loadNodeSqlite();
  // We attach files by URI, which `node:sqlite` can do in every version that has `backup`.
  return builtIn?.backup ? connectBuiltIn(builtIn) : connectLibsql();
}

/** SQLite's result code (sqlite.org/rescode.html), if the error is one of SQLite's. */
export function resultCode(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('errcode' in error) return Number(error.errcode);
  return 'rawCode' in error ? Number(error.rawCode) : undefined;
}

/** Some versions call the module experimental as it loads, which is nothing for a trainer to read. */
function loadNodeSqlite(): NodeSqlite | undefined {
  const emitWarning: unknown = Reflect.get(process, 'emitWarning');
  process.emitWarning = () => undefined;
  try {
    return process.getBuiltinModule('node:sqlite') as NodeSqlite | undefined;
  } finally {
    Reflect.set(process, 'emitWarning', emitWarning);
  }
}

function connectBuiltIn({ DatabaseSync }: NodeSqlite): Connection {
  const database = new DatabaseSync(':memory:');
  return {
    exec: (sql) => database.exec(sql),
    prepare(sql) {
      const statement = database.prepare(sql);
      // A damaged file can hold an integer too large for a number, which would otherwise throw.
      statement.setReadBigInts(true);
      return {
        run: (values) => void statement.run(...values),
        row: (values) => Object.values(statement.get(...values) ?? {}).map(withoutBigInt),
      };
    },
  };
}

function withoutBigInt(value: unknown): unknown {
  return typeof value === 'bigint' ? Number(value) : value;
}

function connectLibsql(): Connection {
  const database = openLibsql();
  return {
    exec: (sql) => void database.exec(sql),
    prepare(sql) {
      const statement = database.prepare(sql);
      return {
        run: (values) => void statement.run(values),
        row: (values) => (statement.raw().all(values)[0] ?? []) as unknown[],
      };
    },
  };
}
