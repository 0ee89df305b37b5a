/** For a command that looks something up and ends. docs/performance.md gives the gain. */
export function expectBriefRun(): void {
  const { setFlagsFromString } = process.getBuiltinModule('node:v8');
  // Its loops would start V8's optimizing compilers, whose work comes too late to help.
  setFlagsFromString('--no-turbofan --no-maglev');
  // The quick compiler does help, and more so if it does not wait to gather a batch.
  setFlagsFromString('--no-baseline-batch-compilation');
  // It keeps nearly all that it makes, so more room for new objects spares it useless collections.
  setFlagsFromString('--semi-space-growth-factor=4');
  // V8 would collect garbage at the first pause, which here is the end.
  setFlagsFromString('--minor-gc-task-trigger=100');
  // With nothing left to do or to print, Node would still take its heap apart.
  process.on('beforeExit', () => process.exit());
}
