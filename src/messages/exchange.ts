import { abridge, count, type Catalogue } from './lang.js';

interface Quoted {
  text: string;
}
interface Column {
  /** Its header, or its letter when it has none. */
  column: string;
}
interface ColumnAmong extends Column {
  /** Every column that could be chosen. */
  headers: string[];
}
interface Names {
  names: string[];
}
type Limit = 'bytes' | 'unzippedBytes' | 'rows' | 'columns' | 'cells' | 'depth' | 'sets';
type FileKind = 'picture' | 'pdf' | 'xls' | 'ods' | 'database' | 'archive' | 'markup' | 'binary';
type Extra = 'items' | 'evs' | 'ivs' | 'natures' | 'genders' | 'tera' | 'others';

const grouped = (amount: number, mark: string) => String(amount).replace(/\B(?=(\d{3})+$)/g, mark);

const pt = {
  skipped: (line: number, sheet: string | undefined, text: string, reason: string) =>
    `${sheet ? `${sheet}, linha` : 'Linha'} ${line} (${text}): ${reason}`,
  nothingUnderstood: (example: string | undefined) =>
    `Não entendi nenhuma linha. ${example ?? 'Use uma planilha, uma lista de Pokémon, um time do Showdown ou uma exportação do Pokeagenda.'}`,
  errors: {
    'empty-file': () => 'Não há nada para importar: o conteúdo está vazio.',
    'past-limit': ({ limit, max }: { limit: Limit; max: number }) =>
      `O arquivo passa do limite de ${
        {
          bytes: `${max / 1e6} MB`,
          unzippedBytes: `${max / 1e6} MB depois de descompactado`,
          rows: `${grouped(max, '.')} linhas`,
          columns: `${max} colunas`,
          cells: `${grouped(max, '.')} células ou valores`,
          depth: `${max} níveis de aninhamento`,
          sets: `${grouped(max, '.')} Pokémon`,
        }[limit]
      }. Tire o que não for necessário ou divida-o em partes.`,
    'wrong-kind': ({ kind }: { kind: FileKind }) =>
      ({
        picture: 'Isto é uma imagem. Importe a própria planilha, em CSV ou xlsx.',
        pdf: 'Isto é um PDF. Importe a própria planilha, em CSV ou xlsx.',
        xls: 'Isto é uma planilha .xls antiga ou protegida por senha. Salve-a como xlsx ou CSV, sem senha.',
        ods: 'Isto é um arquivo OpenDocument (.ods). Salve a planilha como xlsx ou CSV.',
        database:
          'Isto é um banco de dados SQLite. Se for um save do Pokeagenda, exporte-o em JSON e importe esse arquivo.',
        archive:
          'Isto é um arquivo compactado ou um documento, não uma planilha xlsx. Extraia dele a planilha, em CSV ou xlsx.',
        markup: 'Isto é uma página HTML ou um XML. Baixe a planilha em CSV ou xlsx.',
        binary: 'Isto não é texto nem planilha. Use um arquivo CSV, xlsx, JSON ou de texto.',
      })[kind],
    'unknown-encoding': ({ text }: Quoted) =>
      `Não conheço a codificação "${text}". Use um nome como utf-8, utf-16le, windows-1252 ou macintosh.`,
    'damaged-workbook': () =>
      'A planilha xlsx está incompleta ou danificada. Baixe-a ou salve-a de novo.',
    'damaged-json': () =>
      'O JSON está incompleto, danificado ou misturado com outro texto. Se foi escrito à mão, procure comentários, vírgulas que faltam e nomes sem aspas duplas. Se não, exporte-o de novo.',
    'unclosed-quote': ({ line }: { line: number }) =>
      `As aspas abertas na linha ${line} não se fecham. Corrija essa linha e tente de novo.`,
    'long-line': ({ line }: { line: number }) =>
      `A linha ${line} tem mais de um milhão de caracteres. Encurte-a ou divida-a em várias.`,
    'is-a-sync-file': () =>
      'Isto é um arquivo de sincronização. Sincronize com ele, em vez de importá-lo.',
    'is-a-pack': () =>
      'Isto é um pacote de criaturas. Adicione-o como pacote, em vez de importá-lo.',
    'unknown-mark-column': ({ column }: ColumnAmong) =>
      `A coluna "${column}" parece ter marcações, mas não sei o que elas significam. Diga qual coluna mostra os capturados, ou que todas as linhas são capturas.`,
    'no-such-column': ({ column, headers }: ColumnAmong) =>
      `Não existe a coluna "${column}". ${headers.length > 0 ? `As colunas são: ${abridge(headers, 20)}.` : 'O arquivo não é uma tabela.'}`,
    'replace-needs-save': () =>
      'Só um save inteiro, exportado em JSON, pode substituir o seu. Importe este arquivo sem substituir.',
    'not-a-share-code': () =>
      'Isto não é um código nem um link de compartilhamento do Pokeagenda. Confira se copiou tudo.',
    'damaged-share-code': () =>
      'O código de compartilhamento está incompleto ou foi alterado. Copie-o de novo, inteiro.',
    'newer-share-code': () =>
      'Este código é de um Pokeagenda mais novo. Atualize o programa para abri-lo.',
  },
  skips: {
    heading: () => 'É um título ou um total, não um Pokémon.',
    'no-name': () => 'Falta o nome do Pokémon.',
    contradiction: ({ number, name }: { number: number; name: string }) =>
      `O número ${number} não é o de ${name}. Corrija o número ou o nome.`,
    'unknown-number': ({ number }: { number: number }) =>
      `Não há Pokémon com o número ${number} nesta Pokédex.`,
    'unknown-range': ({ text }: Quoted) =>
      `O intervalo "${text}" não existe nesta Pokédex. O menor número vem primeiro, como em 1-151.`,
    'unknown-mark': ({ text }: Quoted) =>
      `Não sei se "${text}" quer dizer sim ou não. Troque por "sim" ou "não".`,
    'bad-level': ({ text, max }: Quoted & { max: number }) =>
      `O nível "${text}" não vale. Use um número de 1 a ${max}.`,
    'stray-line': () => 'Esta linha não faz parte de um Pokémon do Showdown.',
  },
  warnings: {
    'battle-only-form': ({ text, kept }: Quoted & { kept: string }) =>
      `${text} não tem entrada própria, então contou como ${kept}.`,
    'unknown-form': ({ text, kept }: Quoted & { kept: string }) =>
      `Não conheço a forma de "${text}", então contou como ${kept}.`,
    'unread-detail': ({ column, line, text }: Column & Quoted & { line: number }) =>
      `Na coluna "${column}", o que não entendi ficou de fora, como "${text}" na linha ${line}. As capturas contaram.`,
    'ambiguous-dates': ({ column }: Column) =>
      `Na coluna "${column}", datas como 03/04 têm duas leituras possíveis e ficaram de fora. Para lê-las, dê à coluna o papel data-dia-mes ou data-mes-dia.`,
    'all-caught': () =>
      'A tabela não tem coluna de capturados, então todas as linhas contaram. As cores das células não são lidas.',
    'lacking-column': ({ column }: Column) =>
      `A coluna "${column}" diz o que falta, então contaram as linhas sem marca nela.`,
    'all-shiny': ({ sheet }: { sheet?: string }) =>
      `O título ou o nome da aba diz shiny, então as capturas${sheet ? ` de "${sheet}"` : ''} contaram como shiny.`,
    'only-shiny-column': () =>
      'A única coluna de marcações é a de shiny, então as outras linhas ficaram sem marca.',
    'only-ticked': () => 'Só alguns itens da lista têm marca, então os outros ficaram de fora.',
    'names-decide': ({ column }: Column) =>
      `Os números da coluna "${column}" não batem com os nomes, então valeram os nomes.`,
    'ignored-column': ({ column }: Column) =>
      `A coluna "${column}" parece ter marcações, mas não foi usada.`,
    'ignored-sheet': ({ sheet }: { sheet: string }) =>
      `A aba "${sheet}" ficou de fora: não achei marcações de Pokémon nela.`,
    shortened: ({ line, max }: { line: number; max: number }) =>
      `Um texto da linha ${line} foi encurtado para ${max} caracteres.`,
    'several-notes': ({ name }: { name: string }) =>
      `${name} aparece com notas diferentes. Ficou a primeira.`,
    'maybe-pack': () =>
      'Pelo número, há linhas que parecem ser de criaturas de um pacote. Adicione o pacote e importe de novo.',
    'not-kept': ({ extras }: { extras: Extra[] }) =>
      `O Pokeagenda não guarda: ${extras
        .map(
          (extra) =>
            ({
              items: 'itens',
              evs: 'EVs',
              ivs: 'IVs',
              natures: 'naturezas',
              genders: 'gêneros',
              tera: 'tipos Tera',
              others: 'outros detalhes',
            })[extra],
        )
        .join(', ')}.`,
    'dropped-detail': ({ text, name }: Quoted & { name: string }) =>
      `${name} ficou sem "${text}": o nome é desconhecido ou passa do limite de golpes.`,
    'newer-dex': ({ lost }: { lost: number }) =>
      `O código vem de uma Pokédex mais nova. Marcações que só aparecem depois de atualizar o programa: ${lost}.`,
    'left-out': ({ names }: Names) =>
      `${count(names.length, 'item ficou', 'itens ficaram')} de fora deste formato: ${abridge(names)}. O JSON leva tudo.`,
    'too-big-to-import': ({ max }: { max: number }) =>
      `O arquivo passa dos ${max / 1e6} MB que a importação aceita. Remova alguns pacotes e exporte de novo.`,
    'empty-team': () => 'Você ainda não tem Pokémon que possam entrar em um time do Showdown.',
  },
  checklist: {
    /** What Excel splits a CSV file by where this language is spoken. */
    separator: ';',
    headers: ['Nº', 'Pokémon', 'Visto', 'Capturado', 'Shiny', 'Nota'],
    yes: 'Sim',
    no: 'Não',
  },
  teamFile: 'equipe',
};

/** What importing, exporting and sharing say. */
export const exchangeMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    skipped: (line, sheet, text, reason) =>
      `${sheet ? `${sheet}, line` : 'Line'} ${line} (${text}): ${reason}`,
    nothingUnderstood: (example) =>
      `No row could be understood. ${example ?? 'Use a spreadsheet, a list of Pokémon, a Showdown team or a Pokeagenda export.'}`,
    errors: {
      'empty-file': () => 'There is nothing to import: the content is empty.',
      'past-limit': ({ limit, max }) =>
        `The file is past the limit of ${
          {
            bytes: `${max / 1e6} MB`,
            unzippedBytes: `${max / 1e6} MB once unzipped`,
            rows: `${grouped(max, ',')} rows`,
            columns: `${max} columns`,
            cells: `${grouped(max, ',')} cells or values`,
            depth: `${max} levels of nesting`,
            sets: `${grouped(max, ',')} Pokémon`,
          }[limit]
        }. Remove what is not needed, or split it up.`,
      'wrong-kind': ({ kind }) =>
        ({
          picture: 'This is a picture. Import the spreadsheet itself, as CSV or xlsx.',
          pdf: 'This is a PDF. Import the spreadsheet itself, as CSV or xlsx.',
          xls: 'This is an old .xls workbook, or one with a password. Save it as xlsx or CSV, with no password.',
          ods: 'This is an OpenDocument file (.ods). Save the spreadsheet as xlsx or CSV.',
          database:
            'This is an SQLite database. If it is a Pokeagenda save, export it as JSON and import that file.',
          archive:
            'This is an archive or a document, not an xlsx workbook. Take the spreadsheet out of it, as CSV or xlsx.',
          markup: 'This is an HTML page or XML. Download the spreadsheet as CSV or xlsx.',
          binary: 'This is neither text nor a spreadsheet. Use a CSV, xlsx, JSON or text file.',
        })[kind],
      'unknown-encoding': ({ text }) =>
        `The encoding "${text}" is unknown. Use a name such as utf-8, utf-16le, windows-1252 or macintosh.`,
      'damaged-workbook': () =>
        'The xlsx workbook is cut off or damaged. Download it or save it again.',
      'damaged-json': () =>
        'The JSON is cut off, damaged or mixed with other text. If it was typed by hand, look for comments, missing commas and names without double quotes. Otherwise, export it again.',
      'unclosed-quote': ({ line }) =>
        `The quote opened on line ${line} is never closed. Fix that line and try again.`,
      'long-line': ({ line }) =>
        `Line ${line} has more than a million characters. Shorten it, or split it into several.`,
      'is-a-sync-file': () => 'This is a sync file. Sync with it instead of importing it.',
      'is-a-pack': () => 'This is a pack of creatures. Add it as a pack instead of importing it.',
      'unknown-mark-column': ({ column }) =>
        `The column "${column}" looks like marks, but it is not clear what they mean. Say which column shows what is caught, or that every row is a catch.`,
      'no-such-column': ({ column, headers }) =>
        `There is no column "${column}". ${headers.length > 0 ? `The columns are: ${abridge(headers, 20)}.` : 'The file is not a table.'}`,
      'replace-needs-save': () =>
        'Only a whole save, exported as JSON, can replace yours. Import this file without replacing.',
      'not-a-share-code': () =>
        'This is not a Pokeagenda share code or link. Check that you copied all of it.',
      'damaged-share-code': () => 'The share code is cut off or altered. Copy all of it again.',
      'newer-share-code': () =>
        'This code is from a newer Pokeagenda. Update the program to open it.',
    },
    skips: {
      heading: () => 'It is a heading or a total, not a Pokémon.',
      'no-name': () => "The Pokémon's name is missing.",
      contradiction: ({ number, name }) =>
        `Number ${number} is not ${name}. Fix the number or the name.`,
      'unknown-number': ({ number }) => `No Pokémon has the number ${number} in this dex.`,
      'unknown-range': ({ text }) =>
        `The range "${text}" is not in this dex. The lower number comes first, as in 1-151.`,
      'unknown-mark': ({ text }) =>
        `It is not clear whether "${text}" means yes or no. Change it to "yes" or "no".`,
      'bad-level': ({ text, max }) =>
        `The level "${text}" is not valid. Use a number from 1 to ${max}.`,
      'stray-line': () => 'This line is no part of a Showdown set.',
    },
    warnings: {
      'battle-only-form': ({ text, kept }) =>
        `${text} has no entry of its own, so it counted as ${kept}.`,
      'unknown-form': ({ text, kept }) =>
        `The form in "${text}" is unknown, so it counted as ${kept}.`,
      'unread-detail': ({ column, line, text }) =>
        `In the column "${column}", what could not be read was left out, such as "${text}" on line ${line}. The catches counted.`,
      'ambiguous-dates': ({ column }) =>
        `In the column "${column}", dates such as 03/04 could be two days, and were left out. To read them, give the column the role date-dmy (day/month) or date-mdy (month/day).`,
      'all-caught': () =>
        'The table has no column for catches, so every row counted. Cell colours are not read.',
      'lacking-column': ({ column }) =>
        `The column "${column}" says what is missing, so the rows that it does not mark counted.`,
      'all-shiny': ({ sheet }) =>
        `The title or the sheet's name says shiny, so the catches${sheet ? ` in "${sheet}"` : ''} counted as shiny.`,
      'only-shiny-column': () =>
        'The only column of marks is for shinies, so the other rows were left unmarked.',
      'only-ticked': () =>
        'Only some items of the list are ticked off, so the others were left unmarked.',
      'names-decide': ({ column }) =>
        `The numbers in the column "${column}" do not match the names, so the names decided.`,
      'ignored-column': ({ column }) =>
        `The column "${column}" looks like marks, but was not used.`,
      'ignored-sheet': ({ sheet }) =>
        `The sheet "${sheet}" was left out: no marks for Pokémon were found in it.`,
      shortened: ({ line, max }) => `Text on line ${line} was shortened to ${max} characters.`,
      'several-notes': ({ name }) => `${name} appears with different notes. The first was kept.`,
      'maybe-pack': () =>
        'By their numbers, some rows seem to be creatures of a pack. Add the pack, and import again.',
      'not-kept': ({ extras }) =>
        `Pokeagenda does not keep: ${extras
          .map(
            (extra) =>
              ({
                items: 'items',
                evs: 'EVs',
                ivs: 'IVs',
                natures: 'natures',
                genders: 'genders',
                tera: 'Tera types',
                others: 'other details',
              })[extra],
          )
          .join(', ')}.`,
      'dropped-detail': ({ text, name }) =>
        `${name} comes without "${text}": it is unknown, or past the limit of moves.`,
      'newer-dex': ({ lost }) =>
        `The code comes from a newer Pokédex. Marks that show only after you update the program: ${lost}.`,
      'left-out': ({ names }) =>
        `${count(names.length, 'item was', 'items were')} left out of this format: ${abridge(names)}. JSON holds everything.`,
      'too-big-to-import': ({ max }) =>
        `The file is past the ${max / 1e6} MB that import takes. Remove some packs and export again.`,
      'empty-team': () => 'You have no Pokémon yet that fit in a Showdown team.',
    },
    checklist: {
      separator: ',',
      headers: ['No.', 'Pokémon', 'Seen', 'Caught', 'Shiny', 'Note'],
      yes: 'Yes',
      no: 'No',
    },
    teamFile: 'team',
  },
};
