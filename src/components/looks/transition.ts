import { added } from '../../core/added.js';
import { defineResource } from '../../core/resource.js';

/** How much of the picture the `transition` system covers, from 0 to 1, and whether that is for leaving. */
export const Transition = /* @__PURE__ */ added(defineResource('transition', { cover: 0, isLeaving: false }));
