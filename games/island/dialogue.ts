import {
  defineComponent,
  defineDrawing,
  defineSystem,
  type Entity,
  entity,
  type Frame,
  i32,
  Position,
  type Rect,
  Sound,
  Touching,
  text,
  tunable,
  viewOf,
  type World,
} from 'foxglow';
import { GOLD, INK, NIGHT, WHITE } from './colours.js';

/** Has something to say to whoever comes within its contact margin. */
export const Speech = defineComponent('speech', {
  name: text('', { cosmetic: true, doc: 'Left empty for signs and doors' }),
  lines: text('', { doc: 'With | between them' }),
});

/** Listens to the speaker that it touches. */
export const Conversation = defineComponent('conversation', {
  speaker: entity({ runtime: true }),
  /** The line that shows, from 0. Past the last one, the box is shut. */
  line: i32(0, { runtime: true }),
  /** Ticks for which that line has shown. */
  ticks: i32(0, { runtime: true }),
});

const BOX: Rect = { x: 36, y: 25, width: 248, height: 32 };
const MORE = 'Enter or click for more';

/** The lines that a listener has yet to hear, starting with the one that shows. */
function linesLeft(world: World, listener: Entity): string[] {
  const { speaker, line } = world.store(Conversation);
  if (!speaker[listener] || world.outcome !== 'running') return [];
  return world.textOf(world.store(Speech).lines[speaker[listener]]).split('|').slice(line[listener]);
}

/** Whether the pointer is on a listener's open speech box, where a click turns the page. */
export function pointsAtSpeech(world: World, listener: Entity): boolean {
  const { x, y } = world.input.pointer;
  const isInside = x >= BOX.x && x < BOX.x + BOX.width && y >= BOX.y && y < BOX.y + BOX.height;
  return isInside && linesLeft(world, listener).length > 0;
}

/** Starts a conversation on walking up to a speaker, and ends it on walking away. The game goes on meanwhile. */
export const dialogue = defineSystem({
  name: 'dialogue',
  setup(world) {
    const talk = world.store(Conversation);
    const listeners = world.query(Conversation);
    const speakers = world.query(Speech);
    const touching = world.events(Touching);
    const sounds = world.events(Sound);

    function show(e: Entity, speaker: Entity, line: number): void {
      world.set(e, Conversation, { speaker, line, ticks: 0 });
      if (linesLeft(world, e).length > 0) sounds.emit({ name: 'talk' });
    }

    return () => {
      const { input } = world;
      for (const e of listeners.entities) {
        let near: Entity = 0;
        for (const { entity, other } of touching.list) if (entity === e && speakers.has(other)) near = other;
        if (near !== talk.speaker[e]) show(e, near, 0);
        else if (!near) continue;
        else if (input.pressed('confirm') || (input.pressed('pointer') && pointsAtSpeech(world, e))) {
          show(e, near, linesLeft(world, e).length > 0 ? talk.line[e] + 1 : 0);
        } else talk.ticks[e]++;
      }
    };
  },
});

function drawTab(frame: Frame, words: string, x: number, y: number): void {
  const width = frame.measure(words).width + 6;
  frame.rect(x - 1, y - 1, width + 2, 13, INK);
  frame.rect(x, y, width, 11, GOLD);
  frame.text(words, x + 3, y + 2, INK);
}

/** Draws a bubble over each person who waits to speak. */
export const speechBubbles = defineDrawing({
  name: 'speechBubbles',
  setup(world) {
    const talk = world.store(Conversation);
    const speech = world.store(Speech);
    const position = world.store(Position);
    const listeners = world.query(Conversation);
    const speakers = world.query(Speech, Position);
    return (frame) => {
      const view = viewOf(world);
      const time = world.tick * world.dt;
      for (const e of speakers.entities) {
        if (e === talk.speaker[listeners.first] || !world.textOf(speech.name[e])) continue;
        frame.sprite('speech', position.x[e] - view.x + 1, position.y[e] - view.y - 22, { animation: 'idle', time });
      }
    };
  },
});

/** Draws the line being said, letter by letter. */
export const dialogueBox = defineDrawing({
  name: 'dialogueBox',
  params: { pace: tunable(70, { min: 10, max: 200, unit: 'letters/s' }) },
  setup(world, params) {
    const talk = world.store(Conversation);
    const speech = world.store(Speech);
    const listeners = world.query(Conversation);
    return (frame) => {
      const listener = listeners.first;
      const [line, next] = linesLeft(world, listener);
      if (!line) return;
      const { x, y, width, height } = BOX;
      frame.rect(x - 1, y - 1, width + 2, height + 2, INK);
      frame.rect(x, y, width, height, NIGHT);
      frame.rect(x, y, width, height, { colour: GOLD, hollow: true });
      const name = world.textOf(speech.name[talk.speaker[listener]]);
      if (name) drawTab(frame, name, x + 5, y - 7);
      const said = line.slice(0, talk.ticks[listener] * world.dt * params.pace);
      frame.text(said, x + 7, y + 7, { colour: WHITE, width: width - 14 });
      if (said === line && next) drawTab(frame, MORE, x + width - 11 - frame.measure(MORE).width, y + height - 4);
    };
  },
});
