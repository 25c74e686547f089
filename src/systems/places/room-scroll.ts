import { Camera } from '../../components/looks/camera.js';
import { Rooms } from '../../components/play/rooms.js';
import { tunable } from '../../core/params.js';
import { defineResource } from '../../core/resource.js';
import { tooltip } from '../../core/tooltip.js';
import { roomsOf } from '../../rules/places/rooms.js';
import { lastRoomRenderer } from '../../scene/last-room.js';
import { defineDrawing, defineSystem, type System } from '../../world/definition/system.js';

/** The camera's way from the last room into this one. */
const Scroll = defineResource(
  'foxglow/scroll',
  { ticks: 0, ticksLeft: 0, from: { x: 0, y: 0 }, to: { x: 0, y: 0 } },
  { cosmetic: true },
);

const timing = defineSystem({
  name: 'roomScroll',
  clock: 'ui',
  after: ['camera', '*'],
  params: { seconds: tunable(0.4, { min: 0, max: 5, unit: 's', doc: tooltip('Play stands for this long') }) },
  setup(world, params) {
    const guide = roomsOf(world);
    const rooms = world.resource(Rooms);
    const camera = world.resource(Camera);
    const scroll = world.resource(Scroll);
    const play = world.clock();
    /** The view's corner in the world of rooms. It lasts only from leaving to entering. */
    let left: { x: number; y: number } | undefined;

    function moveCamera(): void {
      const rest = scroll.ticksLeft / scroll.ticks;
      const eased = rest * rest * (3 - 2 * rest);
      camera.x = scroll.to.x + (scroll.from.x - scroll.to.x) * eased;
      camera.y = scroll.to.y + (scroll.from.y - scroll.to.y) * eased;
    }

    world.onLeave(() => {
      const room = guide.current();
      const scrolls = room && rooms.crossing === world.destination && world.params.rooms?.change === 'scroll';
      left = scrolls ? { x: camera.x + room.x - room.inside.x, y: camera.y + room.y - room.inside.y } : undefined;
    });
    world.onEnter(() => {
      const room = guide.current();
      const ticks = Math.round(params.seconds / world.dt);
      if (!left || !room || ticks === 0) return;
      scroll.ticks = scroll.ticksLeft = ticks;
      scroll.from = { x: left.x - room.x + room.inside.x, y: left.y - room.y + room.inside.y };
      scroll.to = { x: camera.x, y: camera.y };
      // A freeze, unlike a hold, keeps a jump that is pressed meanwhile.
      play.freeze(ticks);
      moveCamera();
    });

    return () => {
      if (scroll.ticksLeft === 0 || play.paused || play.holds.length > 0) return;
      scroll.ticksLeft--;
      moveCamera();
    };
  },
});

const picture = defineDrawing({
  name: 'roomScrollRender',
  after: ['paletteRender', '*'],
  setup(world) {
    const scroll = world.resource(Scroll);
    const drawLastRoom = lastRoomRenderer(world);
    return (frame) => {
      if (scroll.ticksLeft > 0) drawLastRoom(frame);
    };
  },
});

/** Slides the view from one room into the next, while play stands. `rooms` brings it. */
export const roomScroll: readonly System[] = [timing, picture];
