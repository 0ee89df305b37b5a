import { nameKey, printable } from '../../core/text.js';
import { createCloseness } from '../../dex/closeness.js';
import { Refused, wordRefusal, type Refusal } from '../../engine/refusal.js';
import { cliMessages } from '../../messages/cli.js';
import { LANGS, word, type Lang } from '../../messages/lang.js';
import { StoreError } from '../../storage/sqlite/store-error.js';
import type { Invocation } from './arguments.js';
import type { Cli } from './context.js';
import { usageLine } from './draw/usage.js';
import { EXIT, Failure, UsageError, type Misuse } from './failure.js';
import { FLAGS, GLOBAL_FLAGS } from './flags.js';
import {
  commandLine,
  flagNamed,
  localFlag,
  localFlags,
  localName,
  localValue,
  quoted,
} from './names.js';
import { printAside, printJson } from './output.js';
import { COMMANDS, type Spec } from './table.js';

interface Report {
  code: string;
  status: number;
  lines: string[];
  details?: object;
}

/** Tells the user why a command failed, with no stack trace, and gives the exit status. */
export function report(error: unknown, { lang, flags }: Cli, invocation: Invocation): number {
  const { code, status, lines, details } = explain(error, lang, invocation);
  if (flags.json) printJson({ error: { ...details, code, message: lines.join(' ') } });
  printAside(lines);
  return status;
}

function explain(error: unknown, lang: Lang, invocation: Invocation): Report {
  const messages = cliMessages[lang];
  if (error instanceof Refused) {
    const { refusal } = error;
    const next = nextStep(refusal, invocation, lang);
    const lines = [wordRefusal(refusal, lang), ...(next ? [messages.tryThis(next)] : [])];
    return { code: refusal.code, status: EXIT.refused, lines, details: refusal };
  }
  if (error instanceof StoreError) {
    return {
      code: error.code,
      status: EXIT.save,
      lines: [error.explain(lang)],
      details: { path: error.path },
    };
  }
  if (error instanceof UsageError) {
    const { misuse } = error;
    const lines = [wordMisuse(misuse, lang), ...advice(misuse, invocation, lang)];
    return { code: misuse.code, status: EXIT.usage, lines };
  }
  if (error instanceof Failure)
    return { code: error.code, status: EXIT.refused, lines: error.message.split('\n') };
  return {
    code: 'unexpected',
    status: EXIT.refused,
    lines: [messages.unexpected(printable(String(error), 300))],
  };
}

/** What to type after a refusal whose own sentence, shared by every face, cannot say it. */
function nextStep(
  refusal: Refusal,
  { name, spec, args }: Invocation,
  lang: Lang,
): string | undefined {
  const typed = (words: string[]): string => quoted(printable(words.join(' ')));
  const [ref, first, rest] = [typed(args), typed(args.slice(0, 1)), typed(args.slice(1))];
  switch (refusal.code) {
    case 'unknown-species': {
      // A flag that was typed without its dashes.
      const named = args.map(flagNamed);
      const flag = spec.flags.find((each) => FLAGS[each] === false && named.includes(each));
      const kept = args.filter((arg) => flagNamed(arg) !== flag);
      const others = printable(kept.map(quoted).join(' '));
      if (name && flag) return commandLine(name, `${others} --${flag}`, lang);
      return name === 'note' && args.length > 2
        ? commandLine(name, `${first} ${rest}`, lang)
        : undefined;
    }
    case 'unknown-pokemon':
      return name === 'evolve' && args.length > 1
        ? commandLine(name, `${first} --into ${rest}`, lang)
        : undefined;
    case 'no-pet':
      return commandLine('pet new', 'Buguinho', lang);
    case 'no-team':
    case 'too-early':
    case 'no-contenders':
    case 'encounter-open':
      return commandLine('explore', '', lang);
    case 'choose-evolution':
      return commandLine('evolve', `${ref} --into ${quoted(refusal.choices[0] ?? '')}`, lang);
    case 'party-full':
      return commandLine('team box', cliMessages[lang].placeholders.ref, lang);
    default:
      return undefined;
  }
}

/** A mistake is found before the language is known, so it names flags and values in English. */
function wordMisuse(misuse: Misuse, lang: Lang): string {
  const local = { ...misuse };
  if ('what' in local) local.what = localFlags(local.what, lang);
  if ('flags' in local) local.flags = local.flags.map((flag) => localFlags(flag, lang));
  if ('choices' in local) local.choices = local.choices.map((value) => localValue(value, lang));
  return word(cliMessages[lang].usage, local.code, local);
}

function advice(misuse: Misuse, { name, spec }: Invocation, lang: Lang): string[] {
  const messages = cliMessages[lang];
  const seeHelp = (topic = ''): string => messages.seeHelp(commandLine(topic, '--help', lang));
  const didYouMean = (guess?: string): string[] => (guess ? [messages.didYouMean(guess)] : []);
  if (misuse.code === 'unknown-command') {
    return [...didYouMean(closestCommand(misuse.text)), seeHelp(name?.split(' ')[0])];
  }
  if (misuse.code === 'unknown-flag') {
    return [...didYouMean(closestFlag(misuse.text, spec, lang)), seeHelp(name)];
  }
  return name ? [usageLine(name, lang), seeHelp(name)] : [];
}

function closestCommand(typed: string): string | undefined {
  const names = Object.keys(COMMANDS);
  return closest(
    typed,
    LANGS.flatMap((lang) => names.map((name) => localName(name, lang))),
  );
}

/** The mistake may be in either language. The suggestion is in the user's. */
function closestFlag(typed: string, spec: Spec, lang: Lang): string | undefined {
  const flags = [...spec.flags, ...GLOBAL_FLAGS];
  const names = flags.flatMap((flag) => LANGS.map((each) => localFlag(flag, each)));
  // `--generation` spells out `--gen`, and is too far from it to pass for a slip.
  const guess = closest(typed, names) ?? names.find((name) => typed.startsWith(name));
  return guess && localFlags(guess, lang);
}

function closest(typed: string, names: string[]): string | undefined {
  return createCloseness(names, nameKey)(nameKey(typed))[0];
}
