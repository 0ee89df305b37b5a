// Joins the engine's subjects. Each declares its commands, events and refusals in its own file.
import type { PackError } from '../dex/pack-file.js';
import {
  adoptCommands,
  type AdoptCommand,
  type AdoptEvent,
  type AdoptRefusal,
} from './adopting.js';
import {
  agendaCommands,
  type AgendaCommand,
  type AgendaEvent,
  type AgendaRefusal,
} from './agenda-commands.js';
import type { BagEvent, BagRefusal } from './bag.js';
import { copyCommands, type CopyCommand, type CopyEvent, type CopyRefusal } from './copying.js';
import {
  dailyCommands,
  type DailyCommand,
  type DailyEvent,
  type DailyRefusal,
} from './daily/silhouette.js';
import type { CommandRefusal, Definitions } from './definition.js';
import {
  growthCommands,
  type GrowthCommand,
  type GrowthEvent,
  type GrowthRefusal,
} from './growth.js';
import { huntCommands, type HuntCommand, type HuntEvent, type HuntRefusal } from './hunts.js';
import {
  importCommands,
  type ImportCommand,
  type ImportEvent,
  type ImportRefusal,
} from './importing.js';
import type { LookupRefusal } from './lookup.js';
import { markCommands, type MarkCommand, type MarkEvent, type MarkRefusal } from './marking.js';
import {
  ownedGameCommands,
  type OwnedGameCommand,
  type OwnedGameEvent,
  type OwnedGameRefusal,
} from './owned-games.js';
import { packCommands, type PackCommand, type PackEvent, type PackRefusal } from './packs.js';
import { petCommands, type PetCommand, type PetEvent, type PetRefusal } from './pets.js';
import {
  battleCommands,
  type BattleCommand,
  type BattleEvent,
  type BattleRefusal,
} from './play/battling.js';
import {
  exploreCommands,
  type ExploreCommand,
  type ExploreEvent,
  type ExploreRefusal,
} from './play/exploring.js';
import {
  guessCommands,
  type GuessCommand,
  type GuessEvent,
  type GuessRefusal,
} from './play/guessing.js';
import {
  leagueCommands,
  type LeagueCommand,
  type LeagueEvent,
  type LeagueRefusal,
} from './play/league.js';
import {
  throwCommands,
  type ThrowCommand,
  type ThrowEvent,
  type ThrowRefusal,
} from './play/throwing.js';
import {
  settingCommands,
  type SettingCommand,
  type SettingEvent,
  type SettingRefusal,
} from './settings.js';
import {
  syncCommands,
  type SyncCommand,
  type SyncEvent,
  type SyncRefusal,
} from './sync/commands.js';
import { teamCommands, type TeamCommand, type TeamEvent, type TeamRefusal } from './team.js';
import { undoCommands, type UndoCommand, type UndoEvent, type UndoRefusal } from './undo.js';

/** Everything that a trainer can do, as plain JSON. */
export type Command =
  | MarkCommand
  | HuntCommand
  | AgendaCommand
  | CopyCommand
  | PetCommand
  | AdoptCommand
  | TeamCommand
  | GrowthCommand
  | PackCommand
  | ImportCommand
  | SettingCommand
  | OwnedGameCommand
  | UndoCommand
  | SyncCommand
  | ExploreCommand
  | BattleCommand
  | ThrowCommand
  | LeagueCommand
  | DailyCommand
  | GuessCommand;

/** Something that a command did: a `type`, with its details. */
export type GameEvent =
  | MarkEvent
  | HuntEvent
  | AgendaEvent
  | CopyEvent
  | PetEvent
  | AdoptEvent
  | TeamEvent
  | GrowthEvent
  | PackEvent
  | ImportEvent
  | SettingEvent
  | OwnedGameEvent
  | UndoEvent
  | SyncEvent
  | ExploreEvent
  | BattleEvent
  | ThrowEvent
  | LeagueEvent
  | BagEvent
  | DailyEvent
  | GuessEvent;

/** Why a command was not carried out: a `code`, with its details. */
export type Refusal =
  | CommandRefusal
  | LookupRefusal
  | PackError
  | MarkRefusal
  | HuntRefusal
  | AgendaRefusal
  | CopyRefusal
  | PetRefusal
  | AdoptRefusal
  | TeamRefusal
  | GrowthRefusal
  | PackRefusal
  | ImportRefusal
  | SettingRefusal
  | OwnedGameRefusal
  | UndoRefusal
  | SyncRefusal
  | ExploreRefusal
  | BattleRefusal
  | ThrowRefusal
  | LeagueRefusal
  | BagRefusal
  | DailyRefusal
  | GuessRefusal;

/** Every command, by its type. */
export const definitions: Definitions<Command> = {
  ...markCommands,
  ...huntCommands,
  ...agendaCommands,
  ...copyCommands,
  ...petCommands,
  ...adoptCommands,
  ...teamCommands,
  ...growthCommands,
  ...packCommands,
  ...importCommands,
  ...settingCommands,
  ...ownedGameCommands,
  ...undoCommands,
  ...syncCommands,
  ...exploreCommands,
  ...battleCommands,
  ...throwCommands,
  ...leagueCommands,
  ...dailyCommands,
  ...guessCommands,
};
