import * as v from 'valibot';
import {
  byName,
  cell,
  colour,
  fields,
  flag,
  frameNumber,
  header,
  later,
  notNegative,
  number,
  oneOf,
  optional,
  pair,
  params,
  point,
  rect,
  required,
  rows,
  scalar,
  text,
  wholeBetween,
} from './values.js';

const joining = {
  joins: optional(v.array(text), 'Other tiles that it joins, such as its slopes.'),
  bordered: optional(flag, 'Whether it ends at the edge of its layer. By default it looks as if it went on.'),
};

const terrain = v.union(
  [
    v.strictObject({
      match: required(oneOf('sides', 'corners', 'both'), 'What the pieces differ in: 16, 16 or 47 of them.'),
      pieces: optional(byName(frameNumber), 'Frames by the directions in which they join, such as "e se s".'),
      variants: optional(byName(byName(notNegative)), "For a piece's frame, weights by frame to choose among."),
      ...joining,
    }),
    v.strictObject({
      file: required(text, 'A Tiled tileset, or a map that holds one, relative to this file.'),
      name: optional(text, "The terrain's name in Tiled. Default: the tile's."),
      set: optional(text, 'Its terrain set. Default: the first that has it.'),
      ...joining,
    }),
  ],
  'an object with "match" or "file"',
);

export const tile = v.strictObject({
  sprite: optional(text, "Drawn at the cell's top left corner plus the sprite's offset."),
  frame: optional(frameNumber, "The sprite's frame to show. Default 0."),
  animation: optional(text, "The sprite's animation to play instead of one frame."),
  colour: optional(colour, 'Fills the cell when there is no sprite.'),
  solid: optional(flag, 'Stops bodies.'),
  oneWay: optional(flag, 'Stops only what falls on it from above.'),
  boxes: optional(v.array(rect), "The parts that collide, from the cell's corner, in place of the whole cell."),
  slope: optional(
    pair(notNegative, notNegative, '[left, right]'),
    "The surface's height above the cell's bottom at its left and right edge, in pixels.",
  ),
  ceiling: optional(flag, 'The slope hangs from the top of the cell: it is solid above its surface.'),
  climb: optional(flag, 'A ladder or a vine, for the system "ladders".'),
  water: optional(flag, 'Is swum in, with the system "swimming".'),
  ice: optional(flag, 'Is slippery, with the system "surfaces".'),
  conveyor: optional(
    v.union([number, point], 'a speed to the right, or [x, y]'),
    'Carries what is on it at this many px/s, with the system "surfaces". In water it is a current.',
  ),
  tags: optional(v.array(text), "Words for the game's own systems."),
  terrain: optional(terrain, 'Chooses edges and corners by the neighbouring cells.'),
  pieceOf: optional(text, 'A terrain that joins this tile, and redraws it when a cell beside it changes.'),
});

const objectFields = {
  type: required(text, 'The object type.'),
  id: optional(text, 'Lets links and entity fields refer to this object.'),
};

/** A plain value beside the components is a note; the checks of meaning tell it from a mistake. */
const override = v.union([fields, scalar], 'an object of fields, or {} for the defaults');

const placedObject = v.objectWithRest(
  {
    ...objectFields,
    x: required(number, 'The left edge of its box, in pixels.'),
    y: required(number, 'The top edge of its box, in pixels.'),
  },
  override,
);

export const legend = byName(
  v.union(
    [text, tile, v.objectWithRest(objectFields, override)],
    'the name of a tile or an object type, a tile, or an object with a "type"',
  ),
);

const layer = v.looseObject({
  name: required(text, 'Systems find the layer by it.'),
  plane: optional(oneOf('back', 'scenery', 'front'), 'Behind all objects (the default), among them, or in front.'),
  rows: optional(rows, 'One character of the legend for each cell.'),
  cell: optional(cell, "The size of a cell in pixels. Default: the scenario's."),
  offset: optional(point, "The first cell's top left corner, in pixels."),
  parallax: optional(point, 'How far it scrolls for each pixel that the camera does. It then never collides.'),
  parallaxOrigin: optional(point, 'The centre of the view when the layer lies at its offset.'),
  repeat: optional(oneOf('x', 'y', 'both'), 'Repeats the picture without end.'),
  hidden: optional(flag, 'A hidden layer still collides.'),
  order: optional(oneOf('right-down', 'right-up', 'left-down', 'left-up'), 'The order of overlapping tiles.'),
});

const room = v.strictObject({
  x: required(number, "Where the scenario's point 0, 0 lies in the world, in pixels."),
  y: required(number, 'Likewise, with y pointing down.'),
  world: optional(text, 'Only rooms of one world are neighbours, and share a map.'),
});

export const scenarioFields = {
  title: optional(text, 'The name that players see.'),
  menu: optional(flag, 'A menu is not playable: the solver and the command line pass it over.'),
  next: optional(text, 'The scenario that follows a win.'),
  cell: optional(cell, "The size of a cell in pixels. Default: the data's, or 16."),
  legend: optional(legend, 'What each character stands for. Adds to the legend in the data.'),
  rows: optional(rows, 'One more layer, named "main", after those in "layers".'),
  layers: optional(v.array(layer), 'Back to front within each plane.'),
  objects: optional(v.array(placedObject), 'Each may override the components of its type.'),
  ground: optional(number, 'The y of a floor without end, in pixels.'),
  bounds: optional(rect, 'The area that the camera stays in.'),
  room: later(room, 'Its place among other scenarios, for the system "rooms".'),
  background: optional(colour, 'The colour behind everything.'),
  ambient: optional(wholeBetween(-4, 3), 'The brightness where no light reaches: -4 is black, 0 is day.'),
  music: optional(text, 'The sound that loops here.'),
  params: optional(params, 'Parameter values for this scenario, by system.'),
  resources: optional(byName(byName(v.unknown())), 'Starting values of resources, by name.'),
};

/** A file in `scenarios/`. It may hold fields of the author's own. */
export const scenarioFile = v.looseObject({ ...header, ...scenarioFields });
