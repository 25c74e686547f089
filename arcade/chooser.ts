import { createWorld, type World } from 'foxglow';
import { CATALOGUE, firstLevel, loadGame } from './catalogue.js';
import { byId, memory } from './page.js';

/** The most ticks that a thumbnail runs in one frame. */
const MOST_TICKS = 4;

function paint(canvas: HTMLCanvasElement, world: World): void {
  const frame = world.draw();
  canvas.width = frame.width;
  canvas.height = frame.height;
  canvas.getContext('2d')?.putImageData(new ImageData(frame.toRgba(), frame.width), 0, 0);
}

/** A world of the game that has played as far as its pose. */
async function pose(name: string): Promise<World> {
  const game = await loadGame(name);
  const { ticks, held, scenario = firstLevel(game) } = CATALOGUE[name].pose;
  const world = createWorld(game, { scenario });
  world.step(ticks, { held });
  return world;
}

/** Draws the game itself, or what it drew earlier in this tab, which spares loading it. */
async function drawThumbnail(name: string, canvas: HTMLCanvasElement): Promise<void> {
  const kept = memory.get(name);
  if (kept) {
    const image = new Image();
    image.src = kept;
    await image.decode();
    canvas.width = image.width;
    canvas.height = image.height;
    canvas.getContext('2d')?.drawImage(image, 0, 0);
  } else {
    paint(canvas, await pose(name));
    memory.set(name, canvas.toDataURL());
  }
  canvas.dataset.drawn = '';
}

/** Plays the game in its thumbnail while the pointer is over it. */
async function animate(name: string, card: HTMLElement, canvas: HTMLCanvasElement): Promise<void> {
  const world = await pose(name);
  const { held } = CATALOGUE[name].pose;
  const ticksNow = (): number => Math.floor(performance.now() / 1000 / world.dt);
  for (let shown = ticksNow(); card.matches(':hover') && world.outcome === 'running'; ) {
    const due = ticksNow() - shown;
    shown += due;
    world.step(Math.min(due, MOST_TICKS), { held });
    paint(canvas, world);
    await new Promise(requestAnimationFrame);
  }
  await drawThumbnail(name, canvas);
}

/** Lists the games. Gives the function that draws those thumbnails for which a game must be loaded. */
export function showChooser(current: string): () => Promise<void> {
  const missing: (() => Promise<void>)[] = [];
  for (const [name, { title, about }] of Object.entries(CATALOGUE)) {
    const card = byId('games').appendChild(document.createElement('a'));
    const canvas = card.appendChild(document.createElement('canvas'));
    const draw = (): Promise<void> => drawThumbnail(name, canvas).catch(console.warn);
    card.appendChild(document.createElement('span')).textContent = title;
    card.href = `?game=${name}`;
    card.title = about;
    if (name === current) card.ariaCurrent = 'page';
    else card.addEventListener('mouseenter', () => animate(name, card, canvas).catch(console.warn));
    if (memory.get(name)) draw();
    else missing.push(draw);
  }
  byId('games').querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  return async () => {
    for (const draw of missing) await draw();
  };
}

// Or a change to a standard system would reload the page, and not just the game that runs it.
import.meta.hot?.accept('foxglow', () => {});
