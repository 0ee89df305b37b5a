import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dex } from '../../test/support/dex.js';

describe('find', () => {
  it.each([
    ...['25', '025', '#0025', ' nº 25 ', 'PIKACHU', 'Pikachu M', 'Pikachu ♂'].map((t) => [
      t,
      'pikachu',
    ]),
    ...['Pikachu fêmea', 'pikachu hembra', 'Female Pikachu', 'Pikachu♀️'].map((t) => [
      t,
      'pikachu-f',
    ]),
    ...['Alolan Raichu', 'Raichu de Alola', 'Raichu (Alolan Form)', 'raichualola'].map((t) => [
      t,
      'raichu-alola',
    ]),
    ...['nidoran f', 'Nidoran♀', 'Nidoran (fêmea)', 'Nidoran-F (F)'].map((t) => [t, 'nidoranf']),
    ['male nidoran', 'nidoranm'],
    ['Alolan Raichu (female)', 'raichu-alola'],
    ['Charmander fêmea', 'charmander'],
    ['Rattata (Female)', 'rattata-f'],
    ['Hisuian Sneasel ♀', 'sneasel-hisui-f'],
    ['mr mime', 'mrmime'],
    ['Galarian Mr. Mime', 'mrmime-galar'],
    ['Mime Jr', 'mimejr'],
    ["Farfetch'd", 'farfetchd'],
    ['flabebe', 'flabebe'],
    ['Flabébé flor azul', 'flabebe-blue'],
    ['Type Null', 'typenull'],
    ['Porygon-Z', 'porygonz'],
    ['porygon 2', 'porygon2'],
    ['Mega Gengar', 'gengar-mega'],
    ['Mega Charizard Y', 'charizard-mega-y'],
    ['Gigantamax Gengar', 'gengar-gmax'],
    ['Gigantamax Toxtricity Amped', 'toxtricity-gmax'],
    ['Unown-A', 'unown'],
    ['Unown-?', 'unown-question'],
    ['Unown!', 'unown-exclamation'],
    ['Unown forma F', 'unown-f'],
    ['Unown M form', 'unown-m'],
    ['Gastrodon West', 'gastrodon'],
    ['Gastrodon (Mar Leste)', 'gastrodon-east'],
    ['Meowth Normal', 'meowth'],
    ['Rotom Corte', 'rotom-mow'],
    ['Rotom (Lavagem)', 'rotom-wash'],
    ['Furfrou Corte Coração', 'furfrou-heart'],
    ['Arceus Fogo', 'arceus-fire'],
    ['Silvally tipo Planta', 'silvally-grass'],
    ['Tauros de Paldea (Fogo)', 'tauros-paldea-fire'],
    ['Burmy Manto de Planta', 'burmy'],
    ['Burmy Manto de Areia', 'burmy-sandy'],
    ['Lycanroc Meia-noite', 'lycanroc-midnight'],
    ['Lycanroc Meio-dia', 'lycanroc'],
    ['Basculin Listra Azul', 'basculin-blue-striped'],
    ['Urshifu Golpe Fluido', 'urshifu-rapid-strike'],
    ['Ursaluna Lua Sangrenta', 'ursaluna-bloodmoon'],
    ['Maushold Família de Três', 'maushold-three'],
    ['Pikachu Corte', undefined],
    ['Kantonian Meowth', 'meowth'],
    ['Tauros de Paldea (Aqua)', 'tauros-paldea-water'],
    ['Paldean Tauros Blaze Breed', 'tauros-paldea-fire'],
    ['Vivillon Poke Ball Pattern', 'vivillon-pokeball'],
    ['Alcremie Ruby Cream Flower Sweet', 'alcremie-ruby-cream-flower'],
    ['Alcremie-Ruby-Cream', 'alcremie-ruby-cream-strawberry'],
    ['Galarian Darmanitan Standard Mode', 'darmanitan-galar'],
    ['Zygarde 50%', 'zygarde'],
    ['Zygarde 10%', 'zygarde-10'],
    ['minior-red', 'minior'],
    ['Arceus tipo Fire', 'arceus-fire'],
  ])('reads %j as %s', (text, id) => {
    expect(dex.find(text)?.id).toBe(id);
  });

  // prettier-ignore
  it.each([
    '', ' ', '0', '1026', '-25', '2.5', 'nidoran', 'Mega Charizard', 'Galarian Pikachu', 'charzard',
    'pikachu eevee', 'Pikachu (Party Hat)', 'Total', 'unknown', '__proto__', 'constructor',
  ])('finds nothing for %j', (text) => {
    expect(dex.find(text)).toBeUndefined();
  });

  it('reads back every id and label', () => {
    const lost = dex.forms.filter((f) => dex.find(f.id) !== f || dex.find(f.label) !== f);
    expect(lost).toEqual([]);
  });

  it('agrees with findSpecies on any text', () => {
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom('mega', 'unown', 'nidoran', 'f', 'mime', 'mr'),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 4 }), (words) => {
        const text = words.join(' ');
        const found = dex.find(text);
        if (found) expect(dex.findSpecies(text)?.number).toBe(found.number);
        expect(dex.suggest(text).length).toBeLessThanOrEqual(5);
      }),
    );
  });
});

describe('findSpecies', () => {
  it.each([
    ['Pikachu (Party Hat)', 'pikachu'],
    ['Shadow Mr. Mime', 'mrmime'],
    ['Mega Charizard', 'charizard'],
    ['Alolan Raichu', 'raichu'],
    ['Pikachu Eevee', undefined],
    ['nidoran', undefined],
    ['charzard', undefined],
  ])('reads %j as %s', (text, id) => {
    expect(dex.findSpecies(text)?.id).toBe(id);
  });
});

describe('suggest', () => {
  it.each([
    ['nidoran', ['Nidoran♀', 'Nidoran♂']],
    ['charzard', ['Charizard']],
    ['pikahcu', ['Pikachu']],
    ['bulba', ['Bulbasaur']],
    ['Alolan Riachu', ['Raichu (Alola)']],
    ['Raichu Aloha', ['Raichu (Alola)']],
    ['Mega Mewtwo', ['Mewtwo (Mega X)', 'Mewtwo (Mega Y)']],
    ['spreadsheet', []],
    ['', []],
  ])('offers for %j', (text, labels) => {
    expect(dex.suggest(text).map(({ label }) => label)).toEqual(labels);
  });

  it('does not read huge text', () => {
    const huge = `pikachu${' '.repeat(1_000_000)}x`;
    expect([dex.find(huge), dex.findSpecies(huge), dex.suggest(huge)]).toEqual([
      undefined,
      undefined,
      [],
    ]);
  });
});
