// The engine's subjects that come with the page: those that the pet and the Pokédex send commands
// to. The build puts this file in the place of the two full tables: see tools/bundle/web-subjects.ts.
import { agendaCommands } from '../../../engine/agenda-commands.js';
import { markCommands } from '../../../engine/marking.js';
import { petCommands } from '../../../engine/pets.js';
import { settingCommands } from '../../../engine/settings.js';
import { undoCommands } from '../../../engine/undo.js';
import { agendaWords } from '../../../messages/engine/agendas.js';
import { bagWords } from '../../../messages/engine/bag.js';
import { commandWords } from '../../../messages/engine/commands.js';
import { dailyWords } from '../../../messages/engine/daily.js';
import { importWords } from '../../../messages/engine/importing.js';
import { lookupWords } from '../../../messages/engine/lookup.js';
import { markWords } from '../../../messages/engine/marking.js';
import { petWords } from '../../../messages/engine/pets.js';
import { settingWords } from '../../../messages/engine/settings.js';
import { teamWords } from '../../../messages/engine/team.js';
import { undoWords } from '../../../messages/engine/undo.js';
import { LANGS, type Lang } from '../../../messages/lang.js';

/** The commands that have come so far. */
export const definitions = {
  ...markCommands,
  ...agendaCommands,
  ...petCommands,
  ...settingCommands,
  ...undoCommands,
};

const words = { pt: firstWords('pt'), en: firstWords('en') };

/** The sentences that have come so far. It is always the same object, which grows. */
export function engineWords(lang: Lang): object {
  return words[lang];
}

/** Fetches the other subjects. Whatever else is fetched later must wait for this too. */
export async function loadOtherSubjects(): Promise<void> {
  const [subjects, messages] = await Promise.all([
    import('../../../engine/subjects.js'),
    import('../../../messages/engine/index.js'),
  ]);
  Object.assign(definitions, subjects.definitions);
  for (const lang of LANGS) Object.assign(words[lang], messages.engineWords(lang));
}

function firstWords(lang: Lang): object {
  return {
    ...markWords[lang],
    ...agendaWords[lang],
    ...petWords[lang],
    ...settingWords[lang],
    ...undoWords[lang],
    ...commandWords[lang],
    ...lookupWords[lang],
    // A pet is renamed and released in the team's words.
    ...teamWords[lang],
    // Caring for the pet spends berries and finishes tasks.
    ...bagWords[lang],
    ...dailyWords[lang],
    // A save may be from a newer version.
    ...importWords[lang],
  };
}
