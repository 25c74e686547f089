import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { roomsOf } from '../../rules/places/rooms.js';
import { drawRoomMap } from '../../scene/room-map.js';
import { defineMenu } from '../../widgets/define-menu.js';
import { menusOf } from '../../widgets/menus.js';
import { defineDrawing } from '../../world/definition/system.js';
import { widgets } from '../ui/widgets.js';

const COLOUR = { min: 0, max: 31, step: 1 };

/** One item that is as large as the screen allows, for the map to be drawn on. */
const screen = defineMenu({
  name: 'map',
  action: 'map',
  actions: { map: ['KeyM', 'Tab', 'Pad0:6'] },
  title: (world) => world.scenarioData.title ?? 'Map',
  items: [{ label: '', id: 'close', close: 'this' }],
  cell: [Infinity, Infinity],
});

/** Shows the rooms seen, the players and the checkpoints, at a press of `map` or from the pause menu. */
export const roomMap = defineDrawing({
  name: 'roomMap',
  clock: 'ui',
  after: 'widgetRender',
  needs: [widgets, screen],
  params: {
    scale: tunable(4, { min: 1, max: 64, step: 1, doc: tooltip("The world's pixels to one of the map, at the least") }),
    paper: tunable(0, COLOUR),
    wall: tunable(13, COLOUR),
    room: tunable(1, COLOUR),
    current: tunable(28, COLOUR),
    water: tunable(12, COLOUR),
    player: tunable(7, COLOUR),
    checkpoint: tunable(10, COLOUR),
  },
  setup(world, params) {
    const menus = menusOf(world);
    roomsOf(world);
    return (frame) => {
      const view = menus.isOpen('map') ? menus.view() : undefined;
      if (view?.name !== 'map') return;
      const { x, y, width, height } = view.area;
      frame.rect(x, y, width, height, params.paper);
      drawRoomMap(frame, world, view.area, params);
    };
  },
});
