// The `pokeagenda` command. All but the prompt loads on demand, because start-up is most of a run.
import { printPromptLine } from './prompt-line.js';

const argv = process.argv.slice(2);

// A shell runs this before every prompt, so it skips even the parsing of arguments.
const isPrompt = argv.length === 2 && argv[0] === 'pet' && argv[1] === 'prompt';

if (isPrompt) printPromptLine({});
else void import('./run.js').then(({ run }) => run(argv));
