import type { Catalogue } from './lang.js';

const pt = {
  'cannot-read': (path: string, cause: string) =>
    `Não foi possível ler ${path}: ${cause}. Confira o caminho.`,
  'cannot-write': (path: string, cause: string) =>
    `Não foi possível gravar ${path}: ${cause}. Escolha outro lugar.`,
  causes: {
    ENOENT: 'o arquivo ou a pasta não existe',
    ENOTDIR: 'parte do caminho não é uma pasta',
    EISDIR: 'é uma pasta',
    EACCES: 'falta permissão',
    EPERM: 'falta permissão',
    EROFS: 'o disco é somente leitura',
    ENOSPC: 'o disco está cheio',
    EBUSY: 'outro programa está com ele aberto',
    ENAMETOOLONG: 'o nome é longo demais',
  },
  isTheSave: (path: string) => `${path} é o seu próprio save. Escolha outro nome.`,
  written: (path: string) => `Exportado para ${path}`,
};

/** What is said of the files that a trainer names, to import or to export. */
export const fileMessages: Catalogue<typeof pt> = {
  pt,
  en: {
    'cannot-read': (path, cause) => `Could not read ${path}: ${cause}. Check the path.`,
    'cannot-write': (path, cause) => `Could not write ${path}: ${cause}. Choose another place.`,
    causes: {
      ENOENT: 'there is no such file or folder',
      ENOTDIR: 'part of the path is not a folder',
      EISDIR: 'it is a folder',
      EACCES: 'permission was denied',
      EPERM: 'permission was denied',
      EROFS: 'the disk is read-only',
      ENOSPC: 'the disk is full',
      EBUSY: 'another program has it open',
      ENAMETOOLONG: 'the name is too long',
    },
    isTheSave: (path) => `${path} is your save itself. Choose another name.`,
    written: (path) => `Exported to ${path}`,
  },
};
