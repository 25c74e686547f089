import type { FullInput, Input, Move } from '../../core/input/input.js';
import type { ParamSettings } from '../../core/params.js';
import type { Game } from '../../world/definition/game.js';
import type { Edit } from '../../world/edit.js';
import type { SaveData } from '../../world/state/save-data.js';
import type { Outcome } from '../../world/world.js';
import type { Fingerprint } from '../content-used.js';
import { demand, demandCount, demandEntries, demandHeader, demandList, stringifyExact } from '../stored-json.js';

/** The newest version of the replay format. */
export const REPLAY_VERSION = 2;

/** A week of play at 60 ticks a second, with room to spare. */
const MAX_TICKS = 50_000_000;

/** The hexadecimal digits that a checkpoint keeps of each part's hash: enough to name the culprit. */
export const PART_DIGITS = 4;

/** Some ticks of the same input: their number, the held actions, then any axes, and the pointer if it moved. */
export type InputRun = [ticks: number, ...input: Move];

/** The state after a tick: its hash, and `PART_DIGITS` for each name in the replay's `parts`. */
export type Checkpoint = [tick: number, hash: string, parts: string];

/** A recorded run. Ticks are the world's own, so they start from the save's if there is one. */
export interface ReplayData {
  readonly format: 'foxglow-replay';
  readonly version: number;
  readonly game: string;
  /** The content that the run used, to tell what has changed since. Format 1 has whole sections. */
  readonly content: Fingerprint;
  /** The parts of the state that its hashes cover, each with its fields or keys. Format 1 has no list. */
  readonly known?: Readonly<Record<string, readonly string[]>>;
  readonly seed: number;
  readonly scenario: string;
  readonly params: ParamSettings;
  /** Edits from before the recording began. */
  readonly tuning: readonly Edit[];
  /** The state to start from, unless the recording began with the world. */
  readonly start?: SaveData;
  readonly input: readonly InputRun[];
  /** Each is applied when that many ticks are complete, after any checkpoint there. */
  readonly edits: readonly (readonly [tick: number, edit: Edit])[];
  readonly parts: readonly string[];
  readonly checkpoints: readonly Checkpoint[];
  readonly outcome: Outcome;
}

/** What a checkpoint keeps of a part's hash. */
export function shortHash(hash: string | undefined): string {
  return hash?.slice(0, PART_DIGITS) ?? '-'.repeat(PART_DIGITS);
}

export function encodeRun(ticks: number, input: FullInput, before: FullInput | undefined): InputRun {
  const run: InputRun = [ticks, ...input.held];
  const { x, y } = input.pointer;
  if (Object.keys(input.axes).length > 0) run.push(input.axes);
  if (x !== before?.pointer.x || y !== before.pointer.y) run.push([x, y]);
  return run;
}

export function decodeRun([, ...items]: Readonly<InputRun>): Input {
  const point = items.find((item) => Array.isArray(item));
  return {
    held: items.filter((item) => typeof item === 'string'),
    axes: items.find((item) => typeof item !== 'string' && !Array.isArray(item)) as Input['axes'],
    pointer: point && { x: point[0], y: point[1] },
  };
}

/** One key to a line, so that the file is small and yet readable. */
export function stringifyReplay(replay: ReplayData): string {
  const entries = Object.entries(replay).filter(([, value]) => value !== undefined);
  return `{\n${entries.map(([key, value]) => `"${key}":${stringifyExact(value)}`).join(',\n')}\n}\n`;
}

/** Checks the shape of a replay that was read. Its input and edits are checked as they are played. */
export function checkReplayData(value: unknown, game: Game): ReplayData {
  demandHeader(value, 'replay', REPLAY_VERSION, game);
  const replay = value as ReplayData;
  demand(typeof replay.scenario === 'string', 'scenario', 'a name', replay.scenario);
  demand(Number.isFinite(replay.seed), 'seed', 'a number', replay.seed);
  demandEntries(replay.content, 'content');
  for (const [system, values] of demandEntries(replay.params, 'params')) demandEntries(values, `params.${system}`);
  for (const name of demandList(replay.parts, 'parts')) demand(typeof name === 'string', 'a part', 'a name', name);
  if (replay.version > 1)
    for (const [part, keys] of demandEntries(replay.known as NonNullable<ReplayData['known']>, 'known'))
      demandList(keys, part);
  let ticks = 0;
  for (const run of demandList(replay.input, 'input')) {
    ticks += demandCount(demandList(run, 'a run of input')[0], 'the length of a run of input');
    for (const item of run.slice(1)) demand(!!item && typeof item !== 'number', 'input', 'an action', item);
  }
  demandCount(ticks, 'the number of ticks', MAX_TICKS);
  const edits = demandList(replay.edits, 'edits').map((entry) => demandList(entry, 'an edit')[1] as Edit);
  for (const edit of [...demandList(replay.tuning, 'tuning'), ...edits]) {
    demand(isEdit(edit), 'an edit', 'whole and of a known kind', edit);
  }
  const first = demandCount(replay.start?.tick ?? 0, 'start.tick');
  for (const [name, list] of Object.entries({ edit: replay.edits, checkpoint: replay.checkpoints })) {
    let earliest = first;
    for (const entry of demandList<readonly unknown[]>(list, `${name}s`)) {
      const tick = demandCount(demandList(entry, name)[0], `the tick of each ${name}`, first + ticks);
      demand(tick >= earliest, `the tick of each ${name}`, 'in order', tick);
      earliest = tick;
    }
  }
  for (const [, ...hashes] of replay.checkpoints) {
    demand(
      hashes.length === 2 && hashes.every((hash) => typeof hash === 'string'),
      'a checkpoint',
      'two hashes',
      hashes,
    );
  }
  const last = replay.checkpoints.at(-1)?.[0];
  demand(last === first + ticks, 'the last checkpoint', `at the end of the input, tick ${first + ticks}`, last);
  return replay;
}

function isEdit(edit: Edit | undefined): boolean {
  if (edit?.kind === 'system') return typeof edit.name === 'string' && typeof edit.enabled === 'boolean';
  if (edit?.kind === 'without') return typeof edit.type === 'string';
  if (edit?.value !== null && !['number', 'boolean', 'string'].includes(typeof edit?.value)) return false;
  if (edit?.kind === 'param') return typeof edit.name === 'string';
  if (edit?.kind === 'field') return typeof edit.component === 'string' && typeof edit.field === 'string';
  return edit?.kind === 'content' && Array.isArray(edit.path) && edit.path.length > 1 && edit.path.length < 64;
}
