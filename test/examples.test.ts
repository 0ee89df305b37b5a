import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

test.each([
  [
    'pet',
    [
      'Nome: Buguinho | Fome: 0 | Felicidade: 100',
      'Nome: Pipoca | Fome: 100 | Felicidade: 50',
      'Yum! Biscuit',
    ],
  ],
  [
    'guessing-game',
    ['Parabéns! Você acertou o número', 'Jogo encerrado após 1 tentativa.', 'O menor número'],
  ],
  [
    'pokedex',
    [
      'Bulbasaur usou Vine Whip\n',
      'Bulbasaur evoluiu para Ivysaur!',
      'Sapo usou Coaxar',
      'true 1 1',
    ],
  ],
  ['tracker', ['Você quis dizer Charizard?', 'Eevee evoluiu para Umbreon!', '12/1025']],
])('examples/%s.js runs on the built library', (name, expected) => {
  const path = fileURLToPath(new URL(`../examples/${name}.js`, import.meta.url));
  const out = execFileSync(process.execPath, [path], { encoding: 'utf8' });
  for (const text of expected) expect(out).toContain(text);
});
