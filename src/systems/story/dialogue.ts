import { Player } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Script, Speech } from '../../components/interface/story.js';
import { Sound } from '../../components/sound/sound.js';
import type { Entity } from '../../core/entities/entity.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { scriptsOf } from '../../minds/scripts/scripts.js';
import { toWorld } from '../../scene/view.js';
import { menusOf } from '../../widgets/menus.js';
import { defineSystem } from '../../world/definition/system.js';
import { widgets } from '../ui/widgets.js';
import { dialogueRender } from './dialogue-render.js';

const TURNS_PAGE = ['confirm', 'talk', 'jump', 'pointer'];
/** What a script leaves to the rest of the game. */
const LEFT_FREE = ['cancel', 'pause'];
/** How far beside an object, and above it where its prompt is, a click still means it. In pixels. */
const AIM = { beside: 12, above: 36 };
/** Where a click skips: in the middle of the edge across from the box. In pixels. */
const SKIP_AREA = { width: 72, height: 24 };

/**
 * The players' side of scripts: the talk key, typing, pages, the menu `choices` and skipping. While a script has the
 * controls it keeps every press from the game. It plays the sound `talk` at each page, if there is one.
 */
export const dialogue = defineSystem({
  name: 'dialogue',
  clock: 'ui',
  before: ['input', '*'],
  needs: [widgets, dialogueRender],
  actions: { talk: ['KeyE', 'Pad0:3'], skip: ['KeyQ', 'Pad0:4'] },
  params: {
    pace: tunable(50, { min: 1, max: 10_000, slider: [10, 200], unit: 'letters/s' }),
    place: tunable('top', {
      options: ['top', 'bottom'],
      doc: tooltip('Of the box. Touch buttons lie over the bottom corners'),
    }),
  },
  setup(world, params) {
    const scripts = scriptsOf(world);
    const menus = menusOf(world);
    const speech = world.resource(Speech);
    const script = world.store(Script);
    const player = world.store(Player);
    const position = world.store(Position);
    const box = world.store(Box);
    const players = world.query(Player);
    const sounds = world.events(Sound);
    const input = world.input.any;
    const taken = Object.keys(world.game.actions).filter((action) => !LEFT_FREE.includes(action));
    menus.define('choices', {
      items: () => speech.choices.map((label, index) => ({ label, close: 'this', run: () => scripts.answer(index) })),
      get at() {
        return [0.5, params.place === 'top' ? 0.97 : 0.03] as const;
      },
      rows: 5,
      cancels: false,
      style: { shade: 0 },
    });

    function pointsAt(e: Entity, pointer: { x: number; y: number }): boolean {
      const { x, y } = toWorld(world, pointer);
      const isInLine = Math.abs(x - position.x[e] - box.width[e] / 2) < box.width[e] / 2 + AIM.beside;
      return isInLine && y > position.y[e] - AIM.above && y < position.y[e] + box.height[e] + AIM.beside;
    }

    function pointsAtSkip(): boolean {
      const { x, y } = input.pointer;
      const { width, height } = world.game.screen;
      return Math.abs(2 * x - width) < SKIP_AREA.width && (params.place === 'top' ? height - y : y) < SKIP_AREA.height;
    }

    function talk(): void {
      for (const e of players.entities) {
        const keys = world.input.of(player.number[e] || 1);
        const isKey = keys.pressed('talk') || keys.pressed('confirm');
        const talker = isKey || keys.pressed('pointer') ? scripts.talkerNear(e) : 0;
        if (talker && (isKey || pointsAt(talker, keys.pointer)))
          scripts.start(world.textOf(script.name[talker]), talker, e);
      }
    }

    function read(): void {
      const { letters } = speech.pages[speech.page];
      const isPress = TURNS_PAGE.some((action) => input.pressed(action));
      if (speech.typed === 0 && world.content.sounds?.talk) sounds.emit({ name: 'talk' });
      if (speech.typed < letters)
        speech.typed = isPress ? letters : Math.min(letters, speech.typed + params.pace * world.dt);
      else if (isPress && speech.page === speech.pages.length - 1) scripts.answer();
      else if (isPress) Object.assign(speech, { page: speech.page + 1, typed: 0 });
    }

    function work(): void {
      if (input.pressed('skip') || (input.pressed('pointer') && pointsAtSkip())) scripts.skip();
      if (scripts.waitsFor === 'confirm') read();
      if (scripts.waitsFor === 'choice' && !menus.isOpen('choices')) menus.open('choices');
    }

    return () => {
      scripts.tidy();
      if (scripts.waitsFor !== 'choice') menus.close('choices');
      const isCovered = menus.isOpen() && menus.view()?.pauses;
      if (!isCovered && scripts.waitsFor) work();
      else if (!isCovered && !world.clock().paused && world.clock().holds.length === 0) talk();
      // The click that closes the box goes on for some ticks, in which a hero would walk toward it.
      speech.hasPointer = (speech.hasPointer || scripts.waitsFor !== undefined) && input.held('pointer');
      if (speech.hasPointer) input.consume('pointer');
      if (scripts.waitsFor) for (const action of taken) input.consume(action);
    };
  },
});
