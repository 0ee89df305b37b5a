import * as v from 'valibot';
import { isWebAddress } from '../core/text.js';
import { LANGS } from '../messages/lang.js';
import { dictionary, id, name, time, type Schema } from './field-schemas.js';
import { LAYOUTS, type Agenda, type Save } from './types.js';

const agenda: Schema<Agenda> = v.object({
  name,
  dex: v.union([id, v.array(id)]),
  forms: v.boolean(),
  shiny: v.boolean(),
  home: v.optional(v.boolean()),
  noGender: v.optional(v.boolean()),
  noCosmetic: v.optional(v.boolean()),
  layout: v.optional(v.picklist(LAYOUTS)),
  createdAt: time,
});

/** The schemas of the parts that say which agendas there are, and which one is in use. */
export const agendaSchemas: { [Part in 'settings' | 'agendas']: Schema<Save[Part]> } = {
  settings: v.object({
    lang: v.nullable(v.picklist(LANGS)),
    agenda: id,
    shareUrl: v.nullable(v.pipe(v.string(), v.check(isWebAddress))),
  }),
  agendas: v.pipe(dictionary(id, agenda), v.minEntries(1)),
};
