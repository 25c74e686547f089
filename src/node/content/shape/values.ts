import * as v from 'valibot';

// A schema's message completes the sentence "… must be". Its description shows in editors.

/** The version of the file formats that this release reads and writes. */
export const FORMAT_VERSION = 1;

/** An optional field with a description. */
export const optional = (schema: v.GenericSchema, description: string): v.GenericSchema =>
  v.optional(required(schema, description));

/** A field with a description. */
export const required = (schema: v.GenericSchema, description: string): v.GenericSchema =>
  v.pipe(schema, v.description(description));

/** An optional field that came after a release. A file may have its own of that name, so a misfit is only passed over. */
export const later = (schema: v.GenericSchema, description: string): v.GenericSchema =>
  Object.assign(optional(schema, description), { isLater: true });

/** An object whose keys are names of the user's choice. */
export const byName = (schema: v.GenericSchema): v.GenericSchema => v.record(v.string(), schema);

/** A list that is not empty. */
export const some = (schema: v.GenericSchema): v.GenericSchema =>
  v.pipe(v.array(schema), v.minLength(1, 'a list of at least one'));

/** One of a few words. */
export const oneOf = (...words: string[]): v.GenericSchema =>
  v.picklist(words, `one of ${words.map((word) => `"${word}"`).join(', ')}`);

/** A list of two. */
export const pair = (first: v.GenericSchema, second: v.GenericSchema, form: string): v.GenericSchema =>
  v.strictTuple([first, second], form);

export function wholeBetween(min: number, max: number, kind = 'a whole number'): v.GenericSchema {
  const wanted = `${kind} from ${min} to ${max}`;
  return v.pipe(v.number(wanted), v.integer(wanted), v.minValue(min, wanted), v.maxValue(max, wanted));
}

export function between(min: number, max: number): v.GenericSchema {
  const wanted = `a number from ${min} to ${max}`;
  return v.pipe(v.number(wanted), v.minValue(min, wanted), v.maxValue(max, wanted));
}

export const number = v.pipe(v.number('a number'), v.finite('a finite number'));
export const notNegative = v.pipe(number, v.minValue(0, '0 or more'));
export const positive = v.pipe(number, v.gtValue(0, 'more than 0'));
export const text = v.string('text in quotes');
export const flag = v.boolean('true or false');
export const scalar = v.union([number, flag, text], 'a number, true, false or text in quotes');
export const rows = v.array(v.string('a row of characters in quotes'), 'a list of rows of characters');

export const colour = wholeBetween(0, 31, 'a colour number');
export const brightness = wholeBetween(-7, 7, 'a shift in brightness');
export const frameNumber = wholeBetween(0, 65_534, 'a frame number');
export const point = pair(number, number, '[x, y]');

const cellSide = wholeBetween(1, 8192);
export const cell = v.union([cellSide, pair(cellSide, cellSide, '[width, height]')], 'a number or [width, height]');
export const rect = v.strictObject({ x: number, y: number, width: positive, height: positive });

/** Values by field name. */
export const fields = v.record(v.string(), scalar, 'an object of fields, or {} for the defaults');
export const params = v.record(v.string(), v.record(v.string(), scalar, 'an object of parameters'));

/** The fields that every file begins with. */
export const header = {
  $schema: optional(text, 'The JSON Schema that gives completion in editors.'),
  version: required(v.literal(FORMAT_VERSION, String(FORMAT_VERSION)), 'The version of the file format.'),
};
