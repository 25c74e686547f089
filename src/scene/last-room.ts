import { Player } from '../components/bodies/motion.js';
import { Box, Position } from '../components/bodies/space.js';
import { Ambient, Light } from '../components/looks/light.js';
import { Elevation, Sprite } from '../components/looks/sprite.js';
import { RoomMemories, Rooms } from '../components/play/rooms.js';
import { own } from '../core/json.js';
import { clamp } from '../core/math.js';
import { defineResource } from '../core/resource.js';
import { Frame } from '../render/frame.js';
import { dig } from '../rules/places/memory.js';
import { roomsOf } from '../rules/places/rooms.js';
import { originOf } from '../rules/places/surroundings.js';
import { type Packed, pack, unpack } from '../rules/places/travellers.js';
import { setStage } from '../world/staging/set-stage.js';
import { createWorld, type World } from '../world/world.js';
import { setUpScene } from './scene.js';
import { viewOf } from './view.js';

/** What there was to see in the room from which a player crossed into this one. */
const LastSeen = defineResource(
  'foxglow/lastSeen',
  { room: '', ticks: 0, brightness: 0, sights: [] as Packed[] },
  { persistent: true, cosmetic: true },
);

const LOOKS = [Position, Box, Sprite, Elevation, Light, Player];

/**
 * Gives a function that draws the room from which a player last crossed an edge, as it was then, wherever the camera
 * shows it. Fetch it once, in `setup`.
 * @group Parts of systems
 */
export function lastRoomRenderer(world: World): (frame: Frame) => void {
  const guide = roomsOf(world);
  const seen = world.resource(LastSeen);
  const ambient = world.resource(Ambient);
  const visible = [world.query(Sprite), world.query(Light)];
  const { paint } = world.store(Sprite);
  /** A world without systems, in which that room is set up to be drawn. It is only a cache. */
  let studio: { world: World; frame: Frame; draw: ReturnType<typeof setUpScene> } | undefined;

  world.onLeave(() => {
    const isCrossing = world.resource(Rooms).crossing === world.destination;
    // A painter draws from the state of the world itself, which is about to go.
    const entities = [...new Set(visible.flatMap((query) => query.entities))].filter((e) => isCrossing && !paint[e]);
    seen.room = isCrossing ? world.scenario : '';
    seen.ticks = world.clock().scenarioTicks;
    seen.brightness = ambient.brightness;
    seen.sights = pack(world, entities, LOOKS);
  });

  function setUpStudio({ width, height }: Frame): NonNullable<typeof studio> {
    const { game, content } = world;
    const empty = createWorld({ ...game, content, systems: [] }, { scenario: '' });
    return { world: empty, frame: new Frame({ ...content, width, height }), draw: setUpScene(empty) };
  }

  return (frame) => {
    const here = guide.current();
    const last = guide.all.find(({ name }) => name === seen.room);
    if (!here || !last) return;
    if (studio?.frame.width !== frame.width || studio.frame.height !== frame.height) studio = setUpStudio(frame);
    const set = studio.world;
    for (const e of [...set.query().entities]) set.despawn(e);
    setStage(set, last.name);
    dig(set, set.stage, own(world.resource(RoomMemories).of, last.name));
    unpack(set, seen.sights);
    set.resource(Ambient).brightness = seen.brightness;
    set.schedule.tick = seen.ticks;

    const [originX, originY] = originOf(last, here);
    const { x, y } = viewOf(world);
    const view = { x: Math.round(x - originX), y: Math.round(y - originY) };
    studio.frame.clear(set.scenarioData.background ?? 0);
    studio.draw(studio.frame, view);
    const { inside } = last;
    const [left, right] = [0, inside.width].map((side) => clamp(Math.round(inside.x + side) - view.x, 0, frame.width));
    const [top, bottom] = [0, inside.height].map((side) =>
      clamp(Math.round(inside.y + side) - view.y, 0, frame.height),
    );
    const [from, to] = [studio.frame.pixels, frame.pixels];
    for (let start = top * frame.width; start < bottom * frame.width; start += frame.width) {
      to.set(from.subarray(start + left, start + right), start + left);
    }
  };
}
