import { Player } from '../../components/motion.js';
import { Box, Position } from '../../components/space.js';
import { Curtain, Flags, Script, Speech } from '../../components/story.js';
import { tunable } from '../../core/params.js';
import { scriptsOf } from '../../minds/scripts/scripts.js';
import type { Frame } from '../../render/frame.js';
import { markup } from '../../render/text/markup.js';
import type { TextSpan } from '../../render/text/style.js';
import { itemCount } from '../../rules/items.js';
import { viewOf, zoomOf } from '../../scene/view.js';
import type { MenuStyle } from '../../widgets/menu-data.js';
import { drawPanel } from '../../widgets/panel.js';
import { defineDrawing } from '../../world/system.js';

/** Around the box, and inside its edge, in pixels. */
const MARGIN = 6;
const PADDING = 8;

/** Draws a script's fade, the dialogue box, and the prompts to talk and to skip, in the colours of `widgetRender`. */
export const dialogueRender = defineDrawing({
  name: 'dialogueRender',
  clock: 'ui',
  params: {
    width: tunable(308, { min: 60, max: 2000, step: 1, unit: 'px', doc: 'Of the box, where the screen has room' }),
    lines: tunable(3, { min: 1, max: 12, step: 1, doc: 'The box grows for a wording that needs more' }),
  },
  setup(world, params) {
    const scripts = scriptsOf(world);
    const speech = world.resource(Speech);
    const curtain = world.resource(Curtain);
    const flags = world.resource(Flags);
    const script = world.store(Script);
    const position = world.store(Position);
    const box = world.store(Box);
    const players = world.query(Player);
    const isOnTop = (): boolean => world.params.dialogue.place === 'top';

    function spansOf(text: string): TextSpan[] {
      const count = (_: string, kind: string, name: string): string =>
        String(kind === 'item' ? itemCount(world, name) : Number(flags.values[name] ?? 0));
      return markup(world.page.word(text).replace(/\{(flag|item):([^}]+)\}/g, count));
    }

    /** A word in a small panel, behind the control that does it. A finger taps the panel itself. */
    function promptOf(action: string, word: string, { accent }: MenuStyle): TextSpan[] {
      const control = world.page.device === 'touch' ? [] : [{ text: `{${action}} `, colour: accent }];
      return [...control, ...spansOf(word)];
    }

    /** `across` and `down` say which share of it lies before `x` and `y`. It stays on the screen. */
    function drawTag(frame: Frame, text: TextSpan[], [x, y, across, down]: number[], style: MenuStyle): void {
      const size = frame.measure(text);
      const [width, height] = [size.width + 10, size.height + 7];
      const left = Math.round(Math.max(1, Math.min(x - across * width, frame.width - width - 1)));
      const top = Math.round(Math.max(1, y - down * height));
      drawPanel(frame, left, top, width, height, style);
      frame.text(text, left + 5, top + 3, style.selectedColour);
    }

    /** The portrait's pixels, as a sprite's size and offset give them. */
    function portraitOf(frame: Frame): { width: number; height: number; draw(x: number, y: number): void } {
      const { portrait, mood, typed, pages, page } = speech;
      const sprite = world.content.sprites?.[portrait];
      const data = sprite && 'frames' in sprite ? sprite : undefined;
      const [x, y] = data?.offset ?? [0, 0];
      const first = data?.frames[0] ?? (sprite as readonly string[]);
      const { width, height } =
        'pixels' in first ? first : { width: Math.max(...first.map((row) => row.length)), height: first.length };
      // One as small as a figure in the game is enlarged.
      const scale = Math.max(1, Math.floor(32 / Math.max(width, height)));
      const animation = mood || (typed < pages[page].letters && data?.animations?.talk ? 'talk' : undefined);
      const style = { scale, animation, time: world.tick * world.dt };
      return {
        width: width * scale,
        height: height * scale,
        draw: (left, top) => frame.sprite(portrait, left - x * scale, top - y * scale, style),
      };
    }

    function drawBox(frame: Frame, style: MenuStyle): void {
      const { text, part, parts, letters } = speech.pages[speech.page];
      const portrait = speech.portrait ? portraitOf(frame) : undefined;
      const width = Math.min(params.width, frame.width - 2 * MARGIN);
      const indent = PADDING + (portrait ? portrait.width + PADDING : 0);
      const { lines, lineHeight } = frame.layout(spansOf(text), { width: width - indent - PADDING - 4 });
      // A wording with fewer lines than the text has parts repeats a line, so that no page is blank.
      const first = Math.min(Math.ceil((part * lines.length) / parts), lines.length - 1);
      const shown = lines.slice(first, Math.max(first + 1, Math.ceil(((part + 1) * lines.length) / parts)));
      const capitals = frame.measure('').height;
      const room = (Math.max(params.lines, shown.length) - 1) * lineHeight + capitals;
      const height = Math.max(room + 2 * PADDING + 3, (portrait?.height ?? 0) + 2 * PADDING);
      const x = Math.round((frame.width - width) / 2);
      const y = isOnTop() ? MARGIN + 3 : frame.height - MARGIN - height;

      drawPanel(frame, x, y, width, height, style);
      portrait?.draw(x + PADDING, y + Math.round((height - portrait.height) / 2) + 1);
      const name = spansOf(speech.speaker).map((span) => ({ ...span, colour: span.colour ?? style.accent }));
      if (speech.speaker) drawTag(frame, name, [x + indent - 5, y, 0, 0.5], style);
      let reveal = Math.ceil((shown.reduce((sum, line) => sum + line.spans.length, 0) * speech.typed) / letters);
      shown.forEach(({ spans }, row) => {
        const look = { colour: style.selectedColour, reveal: Math.max(0, reveal) };
        frame.text(spans, x + indent, y + PADDING + 3 + row * lineHeight, look);
        reveal -= spans.length;
      });
      if (speech.typed < letters || scripts.waitsFor !== 'confirm') return;
      const bob = Math.floor(world.tick * world.dt * 3) % 2;
      for (let row = 0; row < 3; row++)
        frame.rect(x + width - 11 + row, y + height - 9 + bob + row, 5 - 2 * row, 1, style.accent);
    }

    function drawTalkPrompts(frame: Frame, style: MenuStyle): void {
      for (const player of players.entities) {
        const e = scripts.talkerNear(player);
        if (!e || !world.textOf(script.prompt[e])) continue;
        const [view, zoom] = [viewOf(world), zoomOf(world)];
        const x = (position.x[e] + box.width[e] / 2 - view.x) * zoom;
        const y = (position.y[e] - 10 - view.y) * zoom;
        drawTag(frame, promptOf('talk', world.textOf(script.prompt[e]), style), [x, y, 0.5, 1], style);
      }
    }

    return (frame) => {
      const style = { ...world.params.widgetRender, panel: world.content.sprites?.panel && 'panel' } as MenuStyle;
      const shade = Math.round(curtain.level * -4);
      // Black is four levels below neutral, but seven below what glows.
      if (shade) frame.rect(0, 0, frame.width, frame.height, { shade: shade > -4 ? shade : -7 });
      drawTalkPrompts(frame, style);
      if (speech.pages.length > 0) drawBox(frame, style);
      const edge = isOnTop() ? [frame.width / 2, frame.height - 4, 0.5, 1] : [frame.width / 2, 4, 0.5, 0];
      if (scripts.canSkip) drawTag(frame, promptOf('skip', 'Skip', style), edge, style);
    };
  },
});
