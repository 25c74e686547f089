import { added } from '../../core/added.js';
import { defineResource } from '../../core/resource.js';

/** How much of the picture the `transition` system covers. */
export const Transition = /* @__PURE__ */ added(
  defineResource('transition', {
    /** From 0, which hides nothing, to 1. */
    cover: 0,
    /** Whether the cover is closing on a scenario that is about to be left. */
    isLeaving: false,
  }),
);
