// Runs the bundle's chunks from the bytecode that the build left beside them, which spares a short
// command about a quarter of its work. Under another Node than the one that built it there is no
// such bytecode, and the chunks compile as usual.
import { existsSync, readFileSync } from 'node:fs';
import { join, toNamespacedPath } from 'node:path';
import type { Script } from 'node:vm';
import { bytecodePath, compileChunk, listBytecodePath } from './chunk-script.js';

/** The first chunk's file name, which the build fills in. */
declare const MAIN_CHUNK: string;

/** What `list` is called in each language, which the build also fills in. */
declare const LIST_WORDS: string[];

const isList = LIST_WORDS.includes(process.argv[2] ?? '');

type Chunk = (...commonJsVariables: unknown[]) => void;

/** The chunks that have been loaded, by the name that they are required under. */
export const loaded = new Map<string, { exports: unknown; path: string; script: Script }>();

/** Runs the command line. */
export function startCommand(): void {
  load(`./${MAIN_CHUNK}`);
}

function load(id: string): unknown {
  if (id.startsWith('@libsql/')) return loadBinary(id);
  if (!id.startsWith('./')) return module.require(id);
  const known = loaded.get(id);
  if (known) return known.exports;

  const path = join(__dirname, id);
  const script = compileChunk(path, readBytecode(path));
  // With no prototype it is a hash table, which takes hundreds of exports sooner.
  const chunk = { exports: Object.create(null) as object, path, script };
  loaded.set(id, chunk);
  (script.runInThisContext() as Chunk)(chunk.exports, load, chunk, path, __dirname);
  return chunk.exports;
}

function readBytecode(chunk: string): Buffer | undefined {
  const files = isList ? [listBytecodePath(chunk), bytecodePath(chunk)] : [bytecodePath(chunk)];
  const file = files.find(existsSync);
  return file === undefined ? undefined : readFileSync(file);
}

/** Loads libsql's binary without the four manifests that Node's own search would read. */
function loadBinary(name: string): unknown {
  const file = module.paths.map((folder) => join(folder, name, 'index.node')).find(existsSync);
  // Not every package manager makes a `node_modules`.
  if (file === undefined) return module.require(name);
  const binary = { exports: {} };
  process.dlopen(binary, toNamespacedPath(file));
  return binary.exports;
}
