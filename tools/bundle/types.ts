// Writes the declarations of the public entries into dist/types/.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import ts from 'typescript';
import { LIBRARY_ENTRIES } from './entries.js';

/**
 * The `types` build step. It follows the imports that the declarations themselves keep, so that
 * inner modules are left out, and it refuses one that a consumer may not have installed.
 */
export function build(): void {
  rmSync('dist/types', { recursive: true, force: true });
  const wanted = new Set(Object.values(LIBRARY_ENTRIES).map((entry) => resolve(entry)));
  const program = createProgram([...wanted]);

  for (const path of wanted) {
    const { emitSkipped } = program.emit(program.getSourceFile(path), (output, text) => {
      const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(text);
      for (const { fileName } of [...importedFiles, ...typeReferenceDirectives]) {
        if (!/^\..*\.js$/.test(fileName)) {
          throw new Error(`The public types reach "${fileName}" through ${path}.`);
        }
        wanted.add(resolve(dirname(path), fileName.replace(/\.js$/, '.ts')));
      }
      mkdirSync(dirname(output), { recursive: true });
      writeFileSync(output, text);
    });
    if (emitSkipped) throw new Error(`${path} has no declarations. See \`npm run typecheck\`.`);
  }
}

function createProgram(entries: string[]): ts.Program {
  const { config } = ts.readConfigFile('tsconfig.json', (file) => ts.sys.readFile(file)) as {
    config: { compilerOptions: unknown };
  };
  return ts.createProgram(entries, {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, process.cwd()).options,
    noEmit: false,
    // Checking is the job of `npm run typecheck`, and this runs on every install.
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: resolve('src'),
    outDir: resolve('dist/types'),
  });
}
