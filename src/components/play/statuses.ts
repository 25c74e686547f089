import { defineComponent } from '../../core/entities/component.js';
import { text, u32 } from '../../core/entities/field.js';
import { tooltip } from '../../core/tooltip.js';

const age = u32(0, { runtime: true });

/** Can have statuses, up to eight at once. Change them with `inflict` and `cure`. */
export const Statuses = defineComponent('statuses', {
  active: text('', { doc: tooltip('Statuses, oldest first, with spaces between') }),
  immune: text('', { doc: tooltip('Statuses that it never gets, with spaces between') }),
  /** The ticks since each active status was last inflicted, in the same order. */
  age0: age,
  /** As `age0`, for the second status. */
  age1: age,
  /** As `age0`, for the third. */
  age2: age,
  /** As `age0`, for the fourth. */
  age3: age,
  /** As `age0`, for the fifth. */
  age4: age,
  /** As `age0`, for the sixth. */
  age5: age,
  /** As `age0`, for the seventh. */
  age6: age,
  /** As `age0`, for the eighth. */
  age7: age,
});
