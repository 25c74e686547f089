import {
  Contact,
  defineComponent,
  defineResource,
  Energy,
  entity,
  f64,
  Intent,
  i32,
  Position,
  text,
  u8,
} from 'foxglow';

const runtime = { runtime: true };

/** A snake's head. Its position is always that of a cell; only its picture glides. */
export const Snake = defineComponent(
  'snake',
  {
    name: text('Snake'),
    colour: u8(10, { min: 0, max: 31 }),
    markings: u8(9, { min: 0, max: 31, cosmetic: true }),
    length: i32(5, { min: 3, max: 60, unit: 'cells' }),
    foresight: i32(10, { min: 1, max: 100, unit: 'cells', doc: 'A computer snake sees dead ends up to this size' }),
    headingX: i32(1, { min: -1, max: 1 }),
    headingY: i32(0, { min: -1, max: 1 }),
    /** How many cells it has moved. */
    steps: i32(0, runtime),
    /** From 0 to 1 between two steps. */
    progress: f64(0, runtime),
    /** A second turn that a player asked for before the first was made. */
    laterX: i32(0, runtime),
    laterY: i32(0, runtime),
  },
  { needs: [Position, Intent, Energy] },
);

/** A cell that a snake left on its `step`th step, going the way of `x` and `y`. */
export const Segment = defineComponent('segment', { snake: entity(), step: i32(), x: i32(), y: i32() });

/** Lengthens the snake that reaches it. */
export const Food = defineComponent(
  'food',
  {
    growth: i32(1, { min: 0, max: 10, unit: 'cells' }),
    status: text('', { of: 'statuses' }),
    sound: text('', { of: 'sounds', cosmetic: true }),
    particles: text('', { of: 'particles', cosmetic: true }),
  },
  { needs: [Contact] },
);

/** Who takes part, the count until they set off, and then who won and why. */
export const Round = defineResource('round', {
  rivals: [] as { name: string; colour: number }[],
  countdown: 0,
  winner: '',
  reason: '',
});

/** Rounds won, by snake's name. */
export const Tally = defineResource('tally', { wins: {} as Record<string, number> }, { persistent: true });
