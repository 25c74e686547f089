import type { Place } from '../../files/problem.js';
import { Entry } from '../entry.js';

/** The named values of one line or element, whose faults are reported at its start. */
export const recordAt = (place: Place, value: object): Entry =>
  new Entry({ file: place.file, value, locate: () => place });
