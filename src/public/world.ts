export { Box, Position, Velocity } from '../components/bodies/space.js';
export { Entered, Kind, Persistent } from '../components/identity.js';
export type { Content, ParticleData, SoundData, TuneData, TypeData } from '../content/content.js';
export type {
  CellGrid,
  CellSize,
  ComponentValues,
  LayerData,
  Legend,
  ObjectData,
  PlacedObject,
  Rect,
  ScenarioData,
  TileData,
} from '../content/scenario.js';
export type { TerrainData } from '../content/terrain.js';
export {
  type AnyComponent,
  type Component,
  type ComponentOptions,
  defineComponent,
  type Part,
  type Parts,
  type Store,
  type Stored,
} from '../core/entities/component.js';
export type { Column, Entity } from '../core/entities/entity.js';
export {
  bool,
  type ChoiceField,
  choice,
  entity,
  type Field,
  type FieldOptions,
  type Fields,
  f32,
  f64,
  i8,
  i16,
  i32,
  type NumberField,
  type TextKind,
  text,
  u8,
  u16,
  u32,
  type Values,
} from '../core/entities/field.js';
export { type Query, type QueryTerm, without } from '../core/entities/query.js';
export type { Input, InputState, Move, PlayerInput } from '../core/input/input.js';
export type { Json, JsonObject } from '../core/json.js';
export { atan2, clamp, cos, exp, hypot, log, pow, sin } from '../core/math.js';
export {
  type ParamSettings,
  type Params,
  type ParamValue,
  type Tunable,
  type TunableOptions,
  type Tunables,
  tunable,
} from '../core/params.js';
export type { Random } from '../core/random.js';
export { defineResource, type Resource, type ResourceOptions } from '../core/resource.js';
export type { Clock } from '../core/time/clock.js';
export { defineEvent, type Events, type EventType } from '../core/time/event.js';
export { tooltip } from '../core/tooltip.js';
export { loadWorld } from '../saves/load.js';
export { defineProfile, type ProfileOptions, saveProfile } from '../saves/profile.js';
export type { Mismatch } from '../saves/replays/mismatch.js';
export { openReplay, type Playback } from '../saves/replays/replay-playback.js';
export { type Recorder, record } from '../saves/replays/replay-recording.js';
export { saveWorld } from '../saves/save.js';
export type { Actions } from '../world/definition/actions.js';
export { addSystems, onClock, replaceSystem, runIf } from '../world/definition/compose.js';
export { defineGame, type Game, type GameDefinition } from '../world/definition/game.js';
export type { SolverHints } from '../world/definition/solver-hints.js';
export {
  type DrawingDefinition,
  type DrawingSystem,
  defineDrawing,
  defineSystem,
  type System,
  type SystemBase,
  type SystemDefinition,
  type Systems,
  type TickSystem,
} from '../world/definition/system.js';
export type { Tile, TileLayer } from '../world/staging/tile-layer.js';
export type { GotoOptions } from '../world/staging/travel.js';
export { typeValues } from '../world/staging/type-values.js';
export type { SaveData, SaveNote, SaveOptions } from '../world/state/save-data.js';
export type { Snapshot } from '../world/state/snapshot.js';
export { createWorld, type Outcome, type World, type WorldOptions } from '../world/world.js';
