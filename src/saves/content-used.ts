import { Playhead } from '../components/looks/animation.js';
import type { Content } from '../content/content.js';
import { isParts } from '../core/entities/component.js';
import { Hasher } from '../core/hasher.js';
import { isRecord, own } from '../core/json.js';
import { decidesPlay } from '../render/animation.js';
import { declaredParams, type Game } from '../world/definition/game.js';
import { partsAsData } from '../world/edit.js';
import { hasParallax, layersOf } from '../world/staging/stage.js';
import type { World } from '../world/world.js';

/** Short hashes of pieces of content, by names such as `types.bat`, whose first word is the section. */
export type Fingerprint = Readonly<Record<string, string>>;

/** The sections that no play depends on, but for the timings and boxes of some animations. */
const ART = ['palette', 'sprites', 'sounds', 'particles', 'fonts'];
/** The keys of tiles, layers, scenarios and states that only look or sound. */
const LOOKS = /^(sprite|frame|animation|colour|plane|order|hidden|title|background|ambient|music|sound)$/;

const shortHashOf = (value: unknown): string => new Hasher().add(value).hex().slice(0, 8);
const hashCells = (cells: Uint16Array): string => cells.reduce((hasher, cell) => hasher.word(cell), new Hasher()).hex();

/** The content that a world's play has depended on so far, without what only looks or sounds. */
export function contentUsed(world: World): Fingerprint {
  const { content, systems, params } = world.game;
  const met = new Set([...world.entities.names.texts.values()].flatMap((text) => [text, ...text.split(/[\s,]+/)]));
  const used: Record<string, string> = {};
  const use = (name: string, value: unknown): void => {
    used[name] = shortHashOf(logical(world, value));
  };

  for (const { name, data, legend, layers } of world.stages.values()) {
    const solid = layersOf(data).filter((layer) => !hasParallax(layer));
    use(`scenarios.${name}`, { ...data, legend: undefined, rows: undefined, layers: solid });
    const characters = new Set(solid.flatMap(({ rows = [] }) => [...new Set(rows.join(''))]));
    for (const key of Object.keys(legend).filter((key) => characters.has(key) || met.has(key))) {
      use(own(data.legend, key) ? `scenarios.${name}.legend.${key}` : `legend.${key}`, legend[key]);
    }
    for (const tile of layers[0]?.tiles ?? []) {
      if (tile && own(content.tiles, tile.name)) use(`tiles.${tile.name}`, { ...tile, terrain: undefined });
    }
  }
  for (const [section, items] of Object.entries(content)) {
    if ([...ART, 'scenarios', 'legend', 'tiles', 'params'].includes(section)) continue;
    if (!isRecord(items)) use(section, items);
    else {
      for (const [name, item] of Object.entries(items)) {
        if (met.has(name))
          use(`${section}.${name}`, section === 'statuses' ? { ...Object(item), look: undefined } : item);
      }
    }
  }
  for (const [name, sprite] of world.uses(Playhead) ? Object.entries(content.sprites ?? {}) : []) {
    for (const [title, data] of met.has(name) && 'frames' in sprite ? Object.entries(sprite.animations ?? {}) : []) {
      // Which pictures it shows decides nothing.
      if (decidesPlay(data)) used[`sprites.${name}.${title}`] = shortHashOf({ ...data, frames: data.frames.length });
    }
  }
  for (const { kind, name: system, params: tunables = {} } of systems) {
    for (const [name, { value }] of kind === 'tick' ? Object.entries(tunables) : []) {
      use(`params.${system}.${name}`, own(content.params, system)?.[name] ?? own(params, system)?.[name] ?? value);
    }
  }
  return used;
}

function logical(world: World, value: unknown): unknown {
  if (value instanceof Uint16Array) return hashCells(value);
  const leaves = [value].flat(Infinity);
  if (leaves.length > 0 && leaves.every(isParts)) return logical(world, partsAsData(value));
  if (Array.isArray(value)) return value.map((item) => logical(world, item));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => {
    if (!isRecord(item)) return [key, LOOKS.test(key) ? undefined : logical(world, item)];
    const component = world.entities.tables.get(key)?.component;
    if (!component) return [key, logical(world, item)];
    const counts = ([name, given]: [string, unknown]): boolean =>
      !own(component.fields, name)?.cosmetic && given !== own(component.fields, name)?.default;
    return [key, component.cosmetic ? undefined : Object.fromEntries(Object.entries(item).filter(counts))];
  });
  return Object.fromEntries(entries);
}

/** What a replay of format 1 holds instead: a hash of each whole section, and of all parameters as one. */
export function contentSections(game: Game): Fingerprint {
  const { params = {}, ...sections }: Content = game.content;
  const declared = Object.entries(declaredParams(game.systems)).map(([system, tunables]) =>
    Object.entries(tunables).map(([name, { value }]) => [system, name, value]),
  );
  const plain = (_key: string, value: unknown): unknown =>
    typeof value === 'function' ? value.name : value instanceof Uint16Array ? hashCells(value) : value;
  return Object.fromEntries(
    Object.entries({ ...sections, params: [declared, game.params, params] })
      .filter(([name, section]) => section !== undefined && !ART.includes(name))
      .map(([name, section]) => [name, shortHashOf(JSON.parse(JSON.stringify(section, plain)))]),
  );
}
