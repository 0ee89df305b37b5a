import { GAME_IDS } from '../../../dex/games/names.js';
import { TYPE_IDS } from '../../../dex/types.js';
import { typeName } from '../../../dex/words.js';
import { dexOf } from '../../../engine/context.js';
import { LANGS } from '../../../messages/lang.js';
import { findCommand } from '../arguments.js';
import { BERRIES } from '../../../save/earnings.js';
import { choicesOf } from '../choices.js';
import type { Cli, Run } from '../context.js';
import { FLAGS, GLOBAL_FLAGS, type Flag } from '../flags.js';
import { englishWord, flagNamed, localFlag, localName, localValue } from '../names.js';
import { writeOut } from '../stdout.js';
import { COMMANDS, familyOf } from '../table.js';
import { choice } from '../values.js';

// Each script calls back with the words typed so far, and falls back on file names.
const SCRIPTS = {
  bash: `_pokeagenda() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done \\
    < <(pokeagenda completion bash -- "\${COMP_WORDS[@]:0:COMP_CWORD+1}" 2>/dev/null)
}
complete -o default -F _pokeagenda pokeagenda`,
  zsh: `#compdef pokeagenda
_pokeagenda() {
  local -a found
  found=(\${(f)"$(pokeagenda completion zsh -- "\${(@)words[1,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -U -a found; else _files; fi
}
compdef _pokeagenda pokeagenda`,
  fish: `function __pokeagenda
  set -l current (commandline -ct)
  set -l found (pokeagenda completion fish -- (commandline -opc) "$current" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$current"; end
end
complete -c pokeagenda -f -a '(__pokeagenda)'`,
};

const SHELLS = ['bash', 'zsh', 'fish'] as const;

/** Bash inserts a candidate as it is, so one that a shell could read as code is never offered. */
const INERT = /^[\w\u00c0-\u024f.-]+$/;

/** `completion SHELL` prints a script; with the words of a command line after it, the candidates. */
export const completion: Run = (cli) => {
  const [shell = '', program, ...words] = cli.args;
  const script = SCRIPTS[choice('completion', shell, SHELLS)];
  const current = words.at(-1) ?? '';
  const fits = (word: string): boolean =>
    INERT.test(word) && word.toLowerCase().startsWith(current.toLowerCase());
  const lines =
    program === undefined
      ? [script]
      : [...new Set(candidates(cli, words.slice(0, -1), current))].filter(fits);
  if (cli.flags.json) return { json: () => lines, lines: () => lines };
  // Wrapping would break a script.
  writeOut(lines.map((line) => `${line}\n`).join(''));
  return undefined;
};

function candidates(cli: Cli, typed: string[], current: string): readonly string[] {
  const words = typed.filter((word, index) => !word.startsWith('-') && !kindOf(typed[index - 1]));
  const { name, length } = findCommand(words);
  const spec = name && COMMANDS[name];
  const spellings = (names: string[], position: number): string[] =>
    names.flatMap((each) =>
      LANGS.flatMap((lang) => localName(each, lang).split(' ')[position] ?? []),
    );

  if (current.startsWith('-')) {
    const flags = [...(spec?.flags ?? []), ...GLOBAL_FLAGS];
    return flags.flatMap((flag) => LANGS.map((lang) => localFlag(flag, lang)));
  }
  const flagKind = kindOf(typed.at(-1));
  const flag = flagOf(typed.at(-1));
  // A column's role comes after its header, so it cannot be completed alone.
  const choices = flag && flag !== 'column' && choicesOf(flag, name);
  if (choices) return inEveryLanguage(choices);
  if (flagKind) return valuesOf(cli, flag === 'agenda' ? 'agenda' : flagKind);
  if (!spec || name === 'help') return spellings(Object.keys(COMMANDS), 0);

  const family = name.split(' ')[0] ?? '';
  const arg = spec.args[words.length - length] ?? spec.args.findLast((each) => each.includes('+'));
  const kind = arg?.replace(/[+?]/g, '') ?? '';
  const subcommands = words.length === 1 ? spellings(familyOf(englishWord(family)), 1) : [];
  return [
    ...subcommands,
    ...valuesOf(cli, kind === 'name' && !name.endsWith(' new') ? family : kind),
  ];
}

function flagOf(word = ''): Flag | undefined {
  return word.startsWith('--') ? flagNamed(word.slice(2)) : undefined;
}

/** What the value after a word must be, if the word is a flag that takes one. */
function kindOf(word?: string): (typeof FLAGS)[Flag] {
  const flag = flagOf(word);
  return flag ? FLAGS[flag] : false;
}

function inEveryLanguage(values: readonly string[]): string[] {
  return values.flatMap((value) => LANGS.map((lang) => localValue(value, lang)));
}

function valuesOf({ store }: Cli, kind: string): readonly string[] {
  const fixed: Partial<Record<string, readonly string[]>> = {
    type: TYPE_IDS.flatMap((id) => LANGS.map((lang) => typeName(id, lang).toLowerCase())),
    lang: LANGS,
    game: GAME_IDS,
    berry: BERRIES,
    shell: SHELLS,
  };
  if (kind === 'backup') return store.backups().map(({ name }) => name);
  return (
    fixed[kind] ??
    store.read((save) => {
      if (kind === 'species')
        return dexOf(save, store.dex).forms.map(({ id, name, pack }) => (pack ? name : id));
      if (kind === 'dex') return store.dex.lists.map(({ id }) => id);
      if (kind === 'ref')
        return Object.values(save.team).map(({ nickname, form }) => nickname ?? form);
      const { agendas, pets, packs } = save;
      const named = { agenda: agendas, from: agendas, to: agendas, pet: pets.members, pack: packs }[
        kind
      ];
      return Object.values(named ?? {}).map(({ name }: { name: string }) => name);
    })
  );
}
