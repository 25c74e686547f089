import * as v from 'valibot';
import { fontData, fontFile } from './fonts.js';
import { legend, scenarioFields, tile } from './scenario.js';
import { language, script, tween } from './story.js';
import {
  between,
  brightness,
  byName,
  cell,
  colour,
  fields,
  flag,
  frameNumber,
  header,
  notNegative,
  number,
  optional,
  pair,
  params,
  point,
  positive,
  required,
  rows,
  some,
  text,
  wholeBetween,
} from './values.js';

const hexColour = 'a colour such as "#ff8800"';
const palette = v.pipe(
  v.array(v.pipe(v.string(hexColour), v.regex(/^#[0-9a-fA-F]{6}$/, hexColour))),
  v.maxLength(32, 'a list of at most 32 colours'),
);

const box = '[x, y, width, height] or null';
const animation = v.strictObject({
  frames: required(some(frameNumber), 'Frame numbers, from 0, in playing order.'),
  seconds: optional(
    v.union([positive, v.array(positive)], 'a number or a list of numbers'),
    'How long a frame shows: one value for all, or one for each. Default 0.1.',
  ),
  loop: optional(flag, 'false stays on the last frame. Default true.'),
  events: optional(
    byName(v.union([frameNumber, v.array(frameNumber)], 'a place in "frames" or a list of them')),
    'Names for places in "frames", from 0, at which the animationEvents system sends an event.',
  ),
  hitBoxes: optional(
    v.array(v.union([v.null(), v.strictTuple([number, number, positive, positive], box)], box)),
    'For each place in "frames", a box from the position of an entity that faces right, or null.',
  ),
  hitType: optional(text, 'The object type of the hit box. By default it has "harm" alone.'),
});

const spriteFields = {
  offset: optional(point, 'From the point at which the sprite is drawn to its top left corner.'),
  animations: optional(byName(animation), 'Runs of frames, by name.'),
};

const drawnSprite = v.strictObject({
  frames: required(some(rows), 'Each is rows of characters: 0-9 and a-v are colours; "." and space are transparent.'),
  key: optional(
    byName(v.union([colour, pair(colour, brightness, '[colour, brightness]')], 'a colour or [colour, brightness]')),
    'Characters of your own choice.',
  ),
  ...spriteFields,
});

const sheet = v.strictObject({
  file: required(text, 'A PNG, an Aseprite file or its exported JSON, relative to this one.'),
  cell: optional(cell, 'The size of one frame, to cut the picture. Default: all of it.'),
  margin: optional(wholeBetween(0, 8192), 'Pixels around all the frames.'),
  spacing: optional(wholeBetween(0, 8192), 'Pixels between frames.'),
  ...spriteFields,
});

const sprite = v.union([rows, drawnSprite, sheet], 'rows of characters, or an object with "frames" or "file"');

const type = v.objectWithRest({ extends: optional(text, 'The type whose components this one starts from.') }, fields);

const transitions = v.array(
  v.strictObject({
    when: optional(fields, 'Conditions that must all hold, each with its value.'),
    to: required(
      v.union([text, byName(notNegative)], 'the name of a state, or weights by state'),
      'The next state, or weights by state for a random choice.',
    ),
  }),
);

const state = v.strictObject({
  do: optional(text, 'The action that runs in this state. Default "idle".'),
  with: optional(fields, "The action's arguments."),
  animation: optional(text, "The sprite's animation in this state."),
  sound: optional(text, 'Played on entering the state.'),
  next: optional(transitions, 'Tried in order on each tick; the first that holds is taken.'),
});

const automaton = v.strictObject({
  start: optional(text, 'Default: the first state.'),
  always: optional(transitions, "Tried in every state, before the state's own."),
  states: required(byName(state), 'States by name.'),
});

const look = v.strictObject({
  colour: optional(colour, 'Replaces every colour, keeping light and dark.'),
  brightness: optional(brightness, 'Shifts brightness by this many levels.'),
  blink: optional(notNegative, 'Seconds for one cycle of showing and not showing the colour and brightness.'),
  overlay: optional(text, 'A sprite drawn on top.'),
  light: optional(notNegative, 'Radius of the light that it gives, in pixels.'),
});

const status = v.strictObject({
  seconds: optional(notNegative, 'How long it lasts. Left out, until it is cured.'),
  energy: optional(number, 'Energy gained each second; negative drains.'),
  speed: optional(number, 'Multiplies walking speed.'),
  frozen: optional(flag, 'Cannot act, and stays in its frame.'),
  invulnerable: optional(flag, 'Takes no harm.'),
  spreads: optional(flag, 'Passes to whoever it touches that can have statuses.'),
  cures: optional(v.array(text), 'Statuses that it ends.'),
  sound: optional(text, 'Played when it begins.'),
  look: optional(look, 'How it changes the picture.'),
});

const particles = v.strictObject({
  count: required(wholeBetween(0, 10_000), 'Particles in one burst.'),
  colours: required(some(colour), 'The colours that a particle goes through in its life.'),
  seconds: optional(positive, 'The longest life. Default 0.5.'),
  speed: optional(number, 'The highest starting speed, in px/s. Default 60.'),
  angle: optional(number, 'The mean direction in degrees, clockwise from right. Default 0.'),
  spread: optional(between(0, 360), 'The width of the fan, in degrees. Default 360.'),
  gravity: optional(number, 'In px/s². Default 0.'),
  size: optional(positive, 'In pixels. Default 1.'),
});

const zzfx = v.pipe(v.array(number), v.maxLength(21, 'a list of at most 21 ZzFX parameters'));

const tune = v.strictObject({
  tempo: required(between(1, 6000), 'Steps each minute.'),
  voices: some(
    v.strictObject({
      zzfx: required(zzfx, 'The instrument.'),
      notes: required(text, 'One word for each step: a note such as C4 or F#3, or "." for none.'),
    }),
  ),
});

const sound = v.strictObject({
  zzfx: optional(zzfx, 'ZzFX parameters.'),
  tune: optional(tune, 'Music as text.'),
  file: optional(
    v.union([text, some(text)], 'a file name, or a list of them'),
    'An audio file, relative to this one; or a list, of which a browser takes the first that it can play.',
  ),
  url: optional(text, 'The address of an audio file that is not part of the build.'),
  urls: optional(some(text), 'Several such addresses, of which a browser takes the first that it can play.'),
  volume: optional(between(0, 1), 'Default 1.'),
});

const sections = {
  palette: optional(palette, 'Up to 32 colours.'),
  sprites: optional(byName(sprite), 'Sprites by name.'),
  fonts: optional(byName(fontFile), "The game's own fonts."),
  tiles: optional(byName(tile), 'What cells show, and how they collide.'),
  types: optional(byName(type), "The object database: each type's components and their values."),
  automata: optional(byName(automaton), "Monsters' state tables."),
  scripts: optional(byName(script), 'Conversations and cut-scenes.'),
  tweens: optional(byName(tween), 'Smooth changes of numbers.'),
  languages: optional(byName(language), 'The wording of texts in each language, by its code.'),
  statuses: optional(byName(status), 'Timed conditions, such as burning.'),
  particles: optional(byName(particles), 'Bursts of particles.'),
  sounds: optional(byName(sound), 'Effects and music.'),
  cell: optional(cell, 'The size of a cell in every scenario that gives none. Default 16.'),
  legend: optional(legend, 'What each character stands for, in all scenarios.'),
  params: optional(params, 'Tuned parameters, by system.'),
};

const importSettings = v.strictObject({
  slopes: optional(flag, 'Whether slanting collision polygons, and the names and properties of slopes, make slopes.'),
});

/** A file in `data/`. */
export const dataFile = v.strictObject({
  ...header,
  start: optional(text, 'The scenario that comes first, whatever the order of the files.'),
  ...sections,
  import: optional(importSettings, 'How the files of other tools are read.'),
});

/** Content that is written in a game's code. */
export const inlineContent = v.strictObject({
  ...sections,
  fonts: v.optional(byName(fontData)),
  scenarios: v.optional(byName(v.union([rows, v.strictObject(scenarioFields)], 'rows of characters, or a scenario'))),
});
