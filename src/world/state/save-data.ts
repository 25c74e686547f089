import type { Input } from '../../core/input/input.js';
import type { ParamValue } from '../../core/params.js';
import type { GotoOptions } from '../staging/travel.js';
import type { Outcome } from '../world.js';

/** The newest version of the save format. */
export const SAVE_VERSION = 2;

/**
 * What a save's JSON cannot say about a place such as `['resources', 'quest', 'steps', '2']` or `['entities', '7', 'box']`:
 * that play `removed` it, made it `undefined`, or `retyped` it, or that it holds the `same` object as another place.
 */
export type SaveNote = readonly [
  kind: 'removed' | 'undefined' | 'retyped' | 'same',
  path: readonly string[],
  other?: readonly string[],
];

/** A save, as a game's `migrate` gets it. Everything goes by name. */
export interface SaveData {
  /** Tells a save from other JSON. */
  format: 'foxglow-save';
  /** Of Foxglow's format. */
  version: number;
  /** The game's `name`. */
  game: string;
  /** The game's `saves.version` when it was written. */
  gameVersion: number;
  /** The world's `tick`. */
  tick: number;
  /** The world's `seed`. */
  seed: number;
  /** The one that was being played. */
  scenario: string;
  /** The tick on which the scenario began. */
  enteredAt: number;
  /** How that stood. */
  outcome: Outcome;
  /** A change of scenario that was asked for between ticks. */
  travel?: GotoOptions & { readonly scenario: string };
  /** Field values by entity id, component and field. */
  entities: Record<string, Record<string, Record<string, ParamValue>>>;
  /** Values by resource and key. */
  resources: Record<string, Record<string, unknown>>;
  /** By resource, the keys that it started with and lost in play. Any other missing key takes its starting value. */
  deleted?: Record<string, string[]>;
  /** What JSON alone cannot say of the resources' values. */
  notes?: SaveNote[];
  /**
   * Pending events. Each lasts until the end of the next turn of its sender, which `until` names. One that waits for a
   * clock has its `age` in steps, and its sender's `clock` unless that is `play`.
   */
  events: { type: string; until: string; age?: number; clock?: string; values: Record<string, ParamValue> }[];
  /** By clock, what differs from how it was declared. */
  clocks?: Record<string, Record<string, unknown>>;
  /** The cells that differ from the scenario, by layer. */
  layers: Record<string, [column: number, row: number, tile: string][]>;
  /** That of the last tick and of the one before, from which presses follow. */
  input: { now: Input; before: Input };
  /** How many numbers each random stream has given. */
  random: Record<string, { draws: number; cosmetic: boolean }>;
}

/** How a game keeps its older saves opening. Adding or reordering things needs none of this. */
export interface SaveOptions {
  /** Raise it whenever something that saves name is renamed or removed. Default 1. */
  readonly version?: number;
  /** Changes a save of an older version, in place, into one of this version. */
  migrate?(save: SaveData, fromVersion: number): void;
}
