// What each exercise must do. A check runs the learner's code and must give `expected`.
import { Pet } from 'pokeagenda';

const pet = {
  file: 'bichinho.mjs',
  exports: ['Bichinho'],
  checks: [
    {
      goal: 'O nome pode ser lido, mas não trocado',
      hint: 'Declare #nome; no começo da classe, guarde o nome nele e escreva um get nome(), sem set.',
      expected: 'Buguinho',
      run({ Bichinho }) {
        const made = new Bichinho('Buguinho');
        Reflect.set(made, 'nome', 'Outro');
        return made.nome;
      },
    },
    {
      goal: 'A felicidade começa em 50',
      hint: 'Faça como a fome: um campo #felicidade = 50 e um get felicidade().',
      expected: 50,
      run: ({ Bichinho }) => new Bichinho('Buguinho').felicidade,
    },
    {
      goal: 'Com felicidade = 999, depois -5, depois 30, ela fica entre 0 e 100',
      hint: 'Escreva um set felicidade(valor), com Math.min e Math.max.',
      expected: [100, 0, 30],
      run({ Bichinho }) {
        const made = new Bichinho('Buguinho');
        return [999, -5, 30].map((felicidade) => Object.assign(made, { felicidade }).felicidade);
      },
    },
    {
      goal: 'brincar() devolve a frase com o nome do bichinho',
      hint: 'Use return, e não console.log. O nome entra com ${this.nome}, entre crases. Confira também os acentos e a pontuação.',
      expected: 'Êêê! Pipoca adorou brincar com você!',
      run: ({ Bichinho }) => new Bichinho('Pipoca').brincar(),
    },
    {
      goal: 'Cada brincadeira soma 20, até 100',
      hint: 'Atribua a this.felicidade, sem o #, para passar pelo set.',
      expected: [70, 90, 100],
      run({ Bichinho }) {
        const made = new Bichinho('Buguinho');
        return [1, 2, 3].map(() => {
          made.brincar();
          return made.felicidade;
        });
      },
    },
    {
      goal: 'exibirStatus() mostra os valores do momento',
      hint: 'Monte o texto com this.nome, this.fome e this.felicidade. Confira os espaços.',
      expected: 'Nome: Pipoca | Fome: 35 | Felicidade: 70',
      run({ Bichinho }) {
        const made = new Bichinho('Pipoca');
        made.alimentar();
        made.brincar();
        return made.exibirStatus();
      },
    },
  ],
};

const guessing = {
  file: 'adivinhacao.mjs',
  exports: ['jogar'],
  checks: [
    {
      goal: "jogar(42, ['50', '25']) dá uma dica para cada palpite",
      hint: 'Use for (const linha of linhas), e compare lerInteiro(linha) com o segredo. Guarde cada frase com respostas.push.',
      expected: ['O número secreto é menor que 50.', 'O número secreto é maior que 25.'],
      run: ({ jogar }) => jogar(42, ['50', '25']),
    },
    {
      goal: "jogar(7, ['9', '7', '1']) para no acerto",
      hint: 'Conte as tentativas em uma variável criada antes do laço, e saia dele com break.',
      expected: ['O número secreto é menor que 9.', 'Acertou! Tentativas: 2.'],
      run: ({ jogar }) => jogar(7, ['9', '7', '1']),
    },
    {
      goal: "jogar(7, ['abc', '7']) não conta o que não é número",
      hint: 'Ponha lerInteiro em um try. No catch, guarde erro.message e use continue.',
      expected: ['Isso não é um número inteiro.', 'Acertou! Tentativas: 1.'],
      run: ({ jogar }) => jogar(7, ['abc', '7']),
    },
    {
      goal: "jogar(7, ['1', 'SAIR', '7']) para na desistência",
      hint: "Antes de ler o número, compare linha.toLowerCase() com 'sair'.",
      expected: ['O número secreto é maior que 1.', 'Desistiu. Tentativas: 1.'],
      run: ({ jogar }) => jogar(7, ['1', 'SAIR', '7']),
    },
  ],
};

const creatures = {
  file: 'criaturas.mjs',
  exports: ['Criatura', 'criarCriatura'],
  checks: [
    {
      goal: 'new Criatura preenche os quatro campos',
      hint: 'Atribua this.nivel, this.exp e this.golpes dentro de Criatura. Os métodos ficam fora.',
      expected: { nome: 'Girino', nivel: 1, exp: 0, golpes: ['Rabanada'] },
      run: ({ Criatura }) => ({ ...new Criatura('Girino', ['Rabanada']) }),
    },
    {
      goal: 'usarGolpe só aceita os golpes da lista',
      hint: 'Escreva Criatura.prototype.usarGolpe = function (golpe) {…}. Com =>, this não é a criatura.',
      expected: ['Girino usou Rabanada', 'Girino não pode usar Voar'],
      run({ Criatura }) {
        const made = new Criatura('Girino', ['Rabanada']);
        return [made.usarGolpe('Rabanada'), made.usarGolpe('Voar')];
      },
    },
    {
      goal: 'Treinar 90, depois 30, depois 250 muda o nível e a exp',
      hint: 'Some os pontos. Se a exp chegou a 100, o nível sobe Math.floor(exp / 100) e ela volta a 0.',
      expected: ['nível 1, exp 90', 'nível 2, exp 0', 'nível 4, exp 0'],
      run({ Criatura }) {
        const made = new Criatura('Girino', []);
        return [90, 30, 250].map((points) => {
          made.treinar(points);
          return `nível ${made.nivel}, exp ${made.exp}`;
        });
      },
    },
    {
      goal: 'criarCriatura preenche os mesmos campos',
      hint: 'Crie o objeto, atribua os quatro campos a ele e devolva-o com return.',
      expected: { nome: 'Lagarta', nivel: 1, exp: 0, golpes: ['Mordida'] },
      run: ({ criarCriatura }) => ({ ...criarCriatura('Lagarta', ['Mordida']) }),
    },
    {
      goal: 'Os dois jeitos compartilham o mesmo método treinar',
      hint: 'Em criarCriatura, comece com Object.create(Criatura.prototype).',
      expected: true,
      run: ({ Criatura, criarCriatura }) =>
        criarCriatura('Girino', []).treinar === new Criatura('Lagarta', []).treinar,
    },
    {
      goal: 'Mexer na lista original não muda os golpes de ninguém',
      hint: 'Nos dois jeitos, guarde uma cópia: [...golpes].',
      expected: [['Rabanada'], ['Rabanada']],
      run({ Criatura, criarCriatura }) {
        const moves = ['Rabanada'];
        const both = [new Criatura('Girino', moves), criarCriatura('Girino', moves)];
        moves.push('Voar');
        return both.map((made) => made.golpes);
      },
    },
  ],
};

class Parrot extends Pet {
  brincar() {
    return 'Currupaco!';
  }
}

const species = {
  file: 'especies.mjs',
  exports: ['Guloso', 'Dorminhoco', 'cuidarDeTodos'],
  checks: [
    {
      goal: 'O guloso pede mais',
      hint: 'Em alimentar(), pegue a frase de sempre com super.alimentar() e acrescente o resto.',
      expected: 'Hum! Bolota comeu e está menos faminto. Quero mais!',
      run: ({ Guloso }) => new Guloso('Bolota').alimentar(),
    },
    {
      goal: 'Ao comer, o guloso perde 15 de fome e ganha 10 de felicidade',
      hint: 'Chame super.alimentar() uma vez só, e some 10 a this.felicidade.',
      expected: 'Nome: Bolota | Fome: 35 | Felicidade: 60',
      run({ Guloso }) {
        const made = new Guloso('Bolota');
        made.alimentar();
        return made.exibirStatus();
      },
    },
    {
      goal: 'O guloso reaproveita o método da classe mãe',
      hint: 'this.alimentar() é o método que você está escrevendo. O da mãe é super.alimentar().',
      expected: true,
      run: ({ Guloso }) => /\bsuper\s*\./.test(String(Guloso)),
    },
    {
      goal: 'O dorminhoco é um Pet',
      hint: 'Falta extends Pet.',
      expected: true,
      run: ({ Dorminhoco }) => new Dorminhoco('Soneca') instanceof Pet,
    },
    {
      goal: 'O dorminhoco não brinca, e a felicidade dele não muda',
      hint: 'Sobrescreva brincar() sem chamar super, e use this.nome na frase.',
      expected: ['Preguiça está dormindo.', 50],
      run({ Dorminhoco }) {
        const made = new Dorminhoco('Preguiça');
        return [made.brincar(), made.felicidade];
      },
    },
    {
      goal: 'cuidarDeTodos serve até para um papagaio',
      hint: 'Não pergunte a espécie: chame alimentar() e brincar() em cada um, e guarde as frases.',
      expected: [
        'Hum! Louro comeu e está menos faminto.',
        'Currupaco!',
        'Hum! Rex comeu e está menos faminto.',
        'Êêê! Rex adorou brincar com você!',
      ],
      run: ({ cuidarDeTodos }) => cuidarDeTodos([new Parrot('Louro'), new Pet('Rex')]),
    },
  ],
};

/** Plays some lines in a safari that hides Pikachu first, and Bulbasaur after that. */
function playSafari(Safari, lines) {
  const luck = [0.16];
  const companion = new Pet('Buguinho');
  const made = new Safari(companion, () => luck.shift() ?? 0);
  const answers = lines.map((line) => made.tentar(line));
  return { answers, caught: made.capturados, happiness: companion.felicidade };
}

const SIX_MISSES = ['2', '3', '4', '5', '6', '7'];

const safari = {
  file: 'safari.mjs',
  exports: ['Safari'],
  checks: [
    {
      goal: 'Um palpite errado recebe a dica do jogo',
      hint: 'this.#jogo.guess(linha) já devolve a frase certa.',
      expected: ['O número secreto é menor que 76.'],
      run: ({ Safari }) => playSafari(Safari, ['76']).answers,
    },
    {
      goal: 'O palpite certo captura o Pokémon e alegra o bichinho',
      hint: "Veja se this.#jogo.outcome é 'correct'. O nome vem de dex.find(this.#jogo.secret).name.",
      expected: { frases: ['Você capturou Pikachu!'], capturados: ['Pikachu'], felicidade: 70 },
      run({ Safari }) {
        const { answers, caught, happiness } = playSafari(Safari, ['25']);
        return { frases: answers, capturados: caught, felicidade: happiness };
      },
    },
    {
      goal: 'No sétimo palpite errado, ele foge',
      hint: 'Compare this.#jogo.attempts com PALPITES. O segredo só aparece depois de this.#jogo.quit().',
      expected: 'Pikachu fugiu!',
      run: ({ Safari }) => playSafari(Safari, [...SIX_MISSES, '8']).answers.at(-1),
    },
    {
      goal: 'Um texto que não é número não gasta palpite, e o sétimo ainda pode acertar',
      hint: 'Deixe o jogo contar as tentativas, e confira o acerto antes da fuga.',
      expected: 'Você capturou Pikachu!',
      run: ({ Safari }) => playSafari(Safari, [...SIX_MISSES, 'abc', '25']).answers.at(-1),
    },
    {
      goal: 'Depois de uma captura ou de uma fuga, outro Pokémon se esconde',
      hint: 'Nos dois casos, chame this.#esconderOutro() depois de descobrir o nome.',
      expected: [['Pikachu', 'Bulbasaur'], ['Bulbasaur']],
      run: ({ Safari }) => [
        playSafari(Safari, ['25', '1']).caught,
        playSafari(Safari, [...SIX_MISSES, '8', '1']).caught,
      ],
    },
  ],
};

/** The lessons, in order. */
export const LESSONS = [pet, guessing, creatures, species, safari];
