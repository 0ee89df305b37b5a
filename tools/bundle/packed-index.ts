// The dex's index in a shape that compresses better. The build packs it, and the page unpacks it.
import type { FormColumns, IndexData } from '../../src/dex/data.js';

/** The index with a line of text for each form. */
export interface PackedIndex extends Omit<IndexData, 'names' | 'forms'> {
  names: string;
  forms: string;
}

/** Stands for the form's own name in a battle id, so that `-Mega` and `-Alola` become the same. */
const OWN_NAME = '*';

/** Leaves out of the index what {@link unpackIndex} can work out. */
export function packIndex(index: IndexData): PackedIndex {
  return { ...index, names: index.names.join(), forms: packForms(index) };
}

/** The index as it was compiled. */
export function unpackIndex(packed: PackedIndex): IndexData {
  const names = packed.names.split(',');
  return { ...packed, names, forms: unpackForms(packed.forms, names) };
}

/** Forms of one kind, such as the Megas, have nearly the same line. A zero is left blank. */
function packForms({ names, forms }: IndexData): string {
  const lines = likelyIds(names, forms.form).map(({ species, form }, at) => {
    const [name = '', id = '', battleId = ''] = [forms.form[at], forms.id[at], forms.battleId[at]];
    const ending = id.startsWith(`${species}-`) ? id.slice(species.length) : id;
    const numbers = [forms.returnsTo, forms.stage, forms.evolvesFrom, forms.traits];
    return [
      name,
      id === form ? '' : ending,
      battleId.replace(suffixOf(name), OWN_NAME),
      ...numbers.map((column) => (column[at] === 0 ? '' : column[at])),
    ].join(';');
  });
  return lines.join();
}

function unpackForms(text: string, names: string[]): FormColumns {
  const lines = text.split(',').map((line) => line.split(';'));
  const column = (at: number): string[] => lines.map((cells) => cells[at] ?? '');
  const [formNames, endings] = [column(0), column(1)];
  return {
    id: likelyIds(names, formNames).map(({ species, form }, at) => {
      const ending = endings[at];
      if (!ending) return form;
      return ending.startsWith('-') ? species + ending : ending;
    }),
    form: formNames,
    battleId: column(2).map((id, at) => id.replace(OWN_NAME, suffixOf(formNames[at] ?? ''))),
    returnsTo: column(3).map(Number),
    stage: column(4).map(Number),
    evolvesFrom: column(5).map(Number),
    traits: column(6).map(Number),
  };
}

/** For each form, the ids that its species and it would have if they were only their names. */
function likelyIds(names: string[], forms: string[]): { species: string; form: string }[] {
  let number = 0;
  return forms.map((form) => {
    if (form === '') number++;
    const species = dashed(names[number - 1] ?? '').toLowerCase();
    return { species, form: form === '' ? species : species + suffixOf(form).toLowerCase() };
  });
}

function suffixOf(form: string): string {
  return `-${dashed(form)}`;
}

function dashed(name: string): string {
  return name.replaceAll(' ', '-');
}
