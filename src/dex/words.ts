import { dexMessages } from '../messages/dex.js';
import type { Lang } from '../messages/lang.js';
import { TYPE_IDS, type DexList, type EvolutionMethod } from './types.js';

/** A type's name in a language, from `Grass` or `grass`. A pack's own type stays as it is. */
export function typeName(name: string, lang: Lang): string {
  const id = TYPE_IDS.find((candidate) => candidate === name.toLowerCase());
  return id ? dexMessages[lang].types[id] : name;
}

/** A list's name in a language. A pack's list gives its name, and its bare id the pack's id. */
export function listName(list: Pick<DexList, 'id' | 'name'> | string, lang: Lang): string {
  const { id, name } = typeof list === 'string' ? { id: list, name: undefined } : list;
  const messages = dexMessages[lang];
  const generation = /^gen-(\d+)$/.exec(id)?.[1];
  if (generation !== undefined) return messages.generation(Number(generation));
  return name ?? lookUp(messages.lists, id) ?? id.replace(/^pack:/, '');
}

/** How the games trigger an evolution, as a phrase in lower case. Items and moves stay English. */
export function wordEvolutionMethod(method: EvolutionMethod, lang: Lang): string {
  const { methods, conditions } = dexMessages[lang];
  const { kind, condition } = method;
  const trigger = kind === 'other' ? '' : methods[kind](method);
  const further = condition === undefined ? '' : (lookUp(conditions, condition) ?? condition);
  return `${trigger} ${further}`.trim();
}

function lookUp(table: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
