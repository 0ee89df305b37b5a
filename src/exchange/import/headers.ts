// What the headers of collectors' tables mean, in Portuguese, English and Spanish.
import { meaningOf, wordsOf } from '../../dex/spelling.js';
import { statusOfTitle } from './mark-words.js';
import { plainWords, vocabulary } from './vocabulary.js';

/** The roles of the columns that hold marks. */
export const MARK_ROLES = ['caught', 'count', 'ordinary', 'seen', 'shiny'] as const;

/** One of {@link MARK_ROLES}. `count` is how many are caught. */
export type MarkRole = (typeof MARK_ROLES)[number];

/**
 * What a column is for. A `dex` number is a Pokémon's; a plain `number` may be anything's. `origin`
 * says where a catch came from or is kept. `other` is known to say nothing about what is caught.
 */
export type Role =
  MarkRole | 'name' | 'dex' | 'number' | 'form' | 'gender' | 'note' | 'origin' | 'other';

const MAX_HEADER_LENGTH = 60;

const ROLES = vocabulary<Role>({
  name: `name names nome nomes nombre pokemon pokemons poke mon species especie especies
    speciesname nomeespecie englishname identifier slug creature criatura`,
  dex: `dex pokedex ndex natdex national nacional nat nationaldex nationalpokedex dexnacional
    pokedexnacional dexno dexnumber dexid pokemonid pokemonnumber speciesid`,
  number: 'no n nr num nro number numero id regional regionaldex dexregional entry codigo',
  form: 'form forms forme forma formas formname variant variante variacao',
  gender: 'gender sex genero sexo',
  note: `note notes nota notas comment comments comentario comentarios obs observacao observacoes
    observacion observaciones anotacao anotacoes remarks memo`,
  caught: `caught catch captured capture owned own have has got obtained collected acquired registered
    capturado capturada capturados capturadas captura capturei peguei pego pegou pegos tenho tem possuo
    obtido obtidos coletado registrado registrados consegui atrapado atrapados atrape tengo obtenido
    conseguido status situacao estado`,
  count: 'count quantity qty amount copies quantidade qtd qtde cantidad',
  ordinary: 'ordinary normal regular comum comun nonshiny notshiny naoshiny',
  seen: 'seen encountered visto vista vistos avistado avistados vi',
  shiny: 'shiny shinies shinys brilhante brilhantes variocolor brillante',
  origin: 'game jogo juego box caixa caja ball bola pokeball ot trainer treinador',
  other: `index indice row linha fila order ordem orden position posicao pos slot column coluna columna
    type types tipo tipos primarytype secondarytype generation gen geracao generacion
    region regiao level lv lvl nivel nickname apelido apodo mote
    cp pc hp ps iv ivs ev evs attack atk ataque defense def defesa defensa spatk spdef speed velocidade
    total ability abilities habilidade habilidad hiddenability nature natureza naturaleza move moves
    golpes item location local lugar height altura weight peso
    color cor sprite image imagem imagen icon lucky sortudo suerte favorite favourite favorito fav
    legendary lendario legendario mythical mitico shadow sombroso purified purificado shadowpurified
    alpha evolution evolucao evolucion evolvesfrom evolvesto evolvesinto stage estagio`,
});

/** Words that leave a header's meaning as it is: `Got it?`, `Já tenho`, `Caught (Y/N)`. */
const FILLER = new Set(
  'pokemon is it em i do de da del the eu ja lo ya in home y s n yes sim si'.split(' '),
);
const YES_OR_NO = /\b(?:y|s|yes|sim|si|sí)\s*\/\s*(?:n|no|não|nao)(?![a-zã])/i;

/** What a header says that its column is for, if it is a known one. */
export function roleOf(header: string): Role | undefined {
  if (header.length > MAX_HEADER_LENGTH) return undefined;
  if (header.trim() === '#') return 'number';
  if (/^\s*[✨★⭐]\ufe0f?\s*$/u.test(header)) return 'shiny';
  const all = plainWords(header.replace(YES_OR_NO, ''));
  const words = all.filter((word) => !FILLER.has(word));
  const whole = ROLES.get(all.join('')) ?? ROLES.get(words.join(''));
  if (whole) return whole;

  // `National Dex No.` and `Shiny caught` are made of known words; `No tengo` means the opposite.
  const roles = new Set(words.map((word) => ROLES.get(word)));
  if (roles.size === 1) return [...roles][0];
  if (roles.size !== 2) return undefined;
  if (roles.has('caught')) return (['shiny', 'ordinary'] as const).find((role) => roles.has(role));
  return roles.has('number') && (roles.has('name') || roles.has('dex')) ? 'dex' : undefined;
}

/** Whether a header names a gender or a region's form, as in a table with a column for each. */
export function namesForm(header: string): boolean {
  const meaning = header.length > 1 || /[♀♂]/.test(header) ? meaningOf(wordsOf(header)) : [];
  return /^(?:♀|♂|alola|galar|hisui|paldea)$/.test(meaning.join());
}

/** Whether a mark under this header means that the trainer lacks the Pokémon. */
export function saysLacking(header: string): boolean {
  return (
    statusOfTitle(header) === 'missing' && !/want|wish|quero|desej|procuro|busco/i.test(header)
  );
}
