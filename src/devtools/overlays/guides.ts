import { Block } from '../../components/bodies/body.js';
import type { Rect } from '../../content/scenario.js';
import { limits } from '../../space/queries.js';
import type { World } from '../../world/world.js';
import type { Host } from '../host.js';
import { ICONS } from '../kit/dom.js';
import { COLOURS } from '../kit/theme.js';
import type { View } from './overlay.js';
import { boundsOf, holdersOf, peek } from './picking.js';
import { markTile, traceTile } from './tile-marks.js';

type Context = CanvasRenderingContext2D;

const SOLID = '#8fb4ff';
const BODY = '#9df08a';
const OTHER = '#ffdc5e';

function isInView(box: Rect, view: View): boolean {
  return (
    box.x < view.x + view.width &&
    box.x + box.width > view.x &&
    box.y < view.y + view.height &&
    box.y + box.height > view.y
  );
}

/** Writes on a dark tag, centred at a point of the world and kept on screen. */
export function drawLabel(context: Context, view: View, text: string, x: number, y: number, colour: string): void {
  const { pixel } = view;
  context.save();
  context.scale(pixel, pixel);
  context.font = "600 11px system-ui, 'Liberation Sans', sans-serif";
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  const half = context.measureText(text).width / 2 + 5;
  const keep = (at: number, start: number, size: number, margin: number): number =>
    Math.max(start / pixel + margin, Math.min(at / pixel, (start + size) / pixel - margin));
  context.translate(keep(x, view.x, view.width, half + 2), keep(y, view.y, view.height, 10));
  context.fillStyle = `${COLOURS.back}e0`;
  context.beginPath();
  context.roundRect(-half, -8, half * 2, 16, 4);
  context.fill();
  context.fillStyle = colour;
  context.fillText(text, 0, 0.5);
  context.restore();
}

function drawSolidTiles(world: World, context: Context, view: View): void {
  context.beginPath();
  for (const layer of world.layers) {
    if (layer.data.parallax) continue;
    const { x: left, y: top, cellWidth: width, cellHeight: height } = layer;
    const firstColumn = Math.max(0, Math.floor((view.x - left) / width));
    const endColumn = Math.min(layer.columns, (view.x + view.width - left) / width);
    const endRow = Math.min(layer.rows, (view.y + view.height - top) / height);
    for (let row = Math.max(0, Math.floor((view.y - top) / height)); row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const tile = layer.tiles[layer.cells[row * layer.columns + column]];
        markTile(context, view.pixel, layer, tile, left + column * width, top + row * height);
        traceTile(context, 1, layer, tile, left + column * width, top + row * height);
      }
    }
  }
  const { ground } = world.scenarioData;
  if (ground !== undefined)
    context.rect(view.x - 2, ground, view.width + 4, Math.max(0, view.y + view.height - ground) + 2);
  context.fillStyle = `${SOLID}22`;
  context.strokeStyle = `${SOLID}99`;
  context.lineWidth = view.pixel;
  context.fill();
  context.stroke();
}

function drawBoxes(world: World, context: Context, view: View): void {
  drawSolidTiles(world, context, view);
  context.lineWidth = 2 * view.pixel;
  const has = (entity: number, component: string): boolean =>
    world.entities.tables.get(component)?.present[entity] === 1;
  for (const entity of holdersOf(world, 'box')) {
    const box = boundsOf(world, entity);
    if (!isInView(box, view)) continue;
    context.strokeStyle = has(entity, 'block') ? SOLID : has(entity, 'body') ? BODY : OTHER;
    context.strokeRect(box.x, box.y, box.width, box.height);
  }
}

/** A line from each side of each player's box to what stops it there, with the distance. */
function drawLimits(world: World, context: Context, view: View): void {
  if (world.entities.tables.get(Block.name)?.component !== Block) return;
  context.strokeStyle = COLOURS.cool;
  context.lineWidth = 2 * view.pixel;
  for (const entity of holdersOf(world, 'player')) {
    const { x, y, width, height } = boundsOf(world, entity);
    const { left, right, up, down } = limits(world, entity);
    const sides = [
      [left, -1, 0],
      [right, 1, 0],
      [up, 0, -1],
      [down, 0, 1],
    ];
    for (const [room, dx, dy] of sides) {
      const fromX = x + (width * (1 + dx)) / 2;
      const fromY = y + (height * (1 + dy)) / 2;
      const length = Math.min(room, view.width + view.height);
      const [toX, toY] = [fromX + dx * length, fromY + dy * length];
      context.setLineDash(room === Infinity ? [4 * view.pixel, 5 * view.pixel] : []);
      context.beginPath();
      context.moveTo(fromX, fromY);
      context.lineTo(toX, toY);
      context.moveTo(toX - (dy * width) / 2, toY - (dx * height) / 2);
      context.lineTo(toX + (dy * width) / 2, toY + (dx * height) / 2);
      context.stroke();
      const along = Math.min(Math.max(length / 2, 20 * view.pixel), 40);
      const text = room === Infinity ? '∞' : String(Math.round(room));
      drawLabel(context, view, text, fromX + dx * along, fromY + dy * along, COLOURS.cool);
    }
  }
}

function drawStates(world: World, context: Context, view: View): void {
  for (const entity of holdersOf(world, 'mind')) {
    const box = boundsOf(world, entity);
    const state = world.textOf(peek(world, entity, 'mind', 'state') ?? 0);
    const top = box.y - (peek(world, entity, 'elevation', 'height') ?? 0) - 6 - 8 * view.pixel;
    if (state && isInView(box, view)) drawLabel(context, view, state, box.x + box.width / 2, top, COLOURS.text);
  }
}

/** The overlays that show what the picture does not: boxes, the players' four limits and the monsters' states. */
export function addGuides(host: Host): void {
  const guides = [
    ["Show the monsters' states", ICONS.states, drawStates],
    ["Show the player's limits", ICONS.limits, drawLimits],
    ['Show boxes', ICONS.boxes, drawBoxes],
  ] as const;
  for (const [label, icon, draw] of guides) {
    const isOn = (): boolean => toggle.ariaPressed === 'true';
    const toggle = host.addButton({
      label,
      icon,
      onClick: () => {
        toggle.ariaPressed = String(!isOn());
      },
    });
    toggle.ariaPressed = 'false';
    host.addOverlay((context, view) => draw(host.world, context, view), isOn);
  }
}
