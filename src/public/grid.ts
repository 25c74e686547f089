export { Landmark, Piece, Stepped, Viewer, Vision } from '../components/bodies/grid.js';
export { type ListField, list } from '../core/list.js';
export { cellsInView } from '../physics/field-of-view.js';
export { type Board, boardOf } from '../rules/grid/board.js';
export { type LayerMaker, layerMaker, type NewLayer } from '../rules/grid/made-layers.js';
export { type Lists, listsOf } from '../rules/lists.js';
export { fieldOfView } from '../systems/grid/field-of-view.js';
export { turns } from '../systems/grid/turns.js';
