import { Player } from '../../components/bodies/motion.js';
import { Box, Position } from '../../components/bodies/space.js';
import { Curtain, Flags, Script, Speech } from '../../components/interface/story.js';
import { Sprite } from '../../components/looks/sprite.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { scriptsOf } from '../../minds/scripts/scripts.js';
import type { Frame } from '../../render/frame.js';
import { spriteBounds } from '../../render/sprite-bounds.js';
import { markup } from '../../render/text/markup.js';
import type { TextSpan } from '../../render/text/style.js';
import { itemCount } from '../../rules/items.js';
import { viewOf, zoomOf } from '../../scene/view.js';
import type { MenuStyle } from '../../widgets/menu-data.js';
import { menusOf } from '../../widgets/menus.js';
import { drawPanel } from '../../widgets/panel.js';
import { menuStyleOf } from '../../widgets/style.js';
import { defineDrawing } from '../../world/definition/system.js';

/** Around the box, and inside its edge, in pixels. */
const MARGIN = 6;
const PADDING = 8;
/** A smaller portrait is enlarged, in whole steps, up to this many pixels. */
const PORTRAIT = 44;

/** A point, and the shares of a panel's width and height that lie before it. */
type Anchor = readonly [x: number, y: number, across: number, down: number];

/** Draws a script's fade, the dialogue box, and the prompts to talk and to skip, in the colours of `widgetRender`. */
export const dialogueRender = defineDrawing({
  name: 'dialogueRender',
  clock: 'ui',
  params: {
    width: tunable(308, {
      min: 60,
      max: 2000,
      step: 1,
      unit: 'px',
      doc: tooltip('Of the box, where the screen has room'),
    }),
    top: tunable(24, {
      min: 0,
      max: 2000,
      step: 1,
      unit: 'px',
      doc: tooltip('Left free above a box at the top, for the HUD'),
    }),
    lines: tunable(3, { min: 1, max: 12, step: 1, doc: tooltip('The box grows for a wording that needs more') }),
  },
  setup(world, params) {
    const scripts = scriptsOf(world);
    const menus = menusOf(world);
    const speech = world.resource(Speech);
    const curtain = world.resource(Curtain);
    const flags = world.resource(Flags);
    const script = world.store(Script);
    const position = world.store(Position);
    const box = world.store(Box);
    const sprite = world.store(Sprite);
    const players = world.query(Player);
    const isOnTop = (): boolean => world.params.dialogue?.place !== 'bottom';

    function spansOf(text: string): TextSpan[] {
      const count = (_: string, kind: string, name: string): string =>
        String(kind === 'item' ? itemCount(world, name) : Number(flags.values[name] ?? 0));
      return markup(world.page.word(text).replace(/\{(flag|item):([^}]+)\}/g, count));
    }

    /** A word behind the control that does it. A finger taps the word itself. */
    function promptOf(action: string, word: string, { accent }: MenuStyle): TextSpan[] {
      const control = world.page.device === 'touch' ? [] : [{ text: `{${action}} `, colour: accent }];
      return [...control, ...spansOf(word)];
    }

    /** Draws words in a small panel that stays on the screen. */
    function drawTag(frame: Frame, text: TextSpan[], [x, y, across, down]: Anchor, style: MenuStyle): void {
      const size = frame.measure(text);
      const [width, height] = [size.width + 10, size.height + 7];
      const left = Math.round(Math.max(1, Math.min(x - across * width, frame.width - width - 1)));
      const top = Math.round(Math.max(1, y - down * height));
      drawPanel(frame, left, top, width, height, style);
      frame.text(text, left + 5, top + 3, style.selectedColour);
    }

    /** The speech's mood, or else `talk` while the text is typed, or else `idle`. */
    function portraitAnimation(): string | undefined {
      const { portrait, mood, typed, pages, page } = speech;
      const art = world.content.sprites?.[portrait];
      const wanted = typed < pages[page].letters ? ['talk', 'idle'] : ['idle'];
      return mood || wanted.find((name) => art && 'frames' in art && art.animations?.[name]);
    }

    function drawBox(frame: Frame, style: MenuStyle): void {
      const { text, part, parts, letters } = speech.pages[speech.page];
      const portrait = speech.portrait ? spriteBounds(frame, speech.portrait) : undefined;
      const scale = portrait ? Math.max(1, Math.floor(PORTRAIT / Math.max(portrait.width, portrait.height))) : 1;
      const width = Math.min(params.width, frame.width - 2 * MARGIN);
      const indent = PADDING + (portrait ? portrait.width * scale + PADDING : 0);
      const { lines, lineHeight } = frame.layout(spansOf(text), { width: width - indent - PADDING - 4 });
      // A wording with fewer lines than the text has parts repeats a line, so that no page is blank.
      const first = Math.min(Math.ceil((part * lines.length) / parts), lines.length - 1);
      const shown = lines.slice(first, Math.max(first + 1, Math.ceil(((part + 1) * lines.length) / parts)));
      const capitals = frame.measure('').height;
      const room = (Math.max(params.lines, shown.length) - 1) * lineHeight + capitals;
      const height = Math.max(room + 2 * PADDING + 3, (portrait?.height ?? 0) * scale + PADDING);
      const x = Math.round((frame.width - width) / 2);
      const y = isOnTop() ? params.top : frame.height - MARGIN - height;

      drawPanel(frame, x, y, width, height, style);
      if (portrait) {
        const top = y + height / 2 - (portrait.y + portrait.height / 2) * scale;
        const look = { scale, animation: portraitAnimation(), time: world.tick * world.dt };
        frame.sprite(speech.portrait, x + PADDING - portrait.x * scale, top, look);
      }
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
        const image = world.textOf(sprite.image[e]);
        const y = (position.y[e] + (image ? spriteBounds(frame, image).y : 0) - view.y) * zoom - 4;
        drawTag(frame, promptOf('talk', world.textOf(script.prompt[e]), style), [x, y, 0.5, 1], style);
      }
    }

    return (frame) => {
      const style = menuStyleOf(world);
      const shade = Math.round(curtain.level * -4);
      // Black is four levels below neutral, but seven below what glows.
      if (shade) frame.rect(0, 0, frame.width, frame.height, { shade: shade > -4 ? shade : -7 });
      const isCovered = menus.isOpen() && menus.view()?.pauses;
      if (!isCovered) drawTalkPrompts(frame, style);
      if (speech.pages.length > 0) drawBox(frame, style);
      const edge: Anchor = isOnTop() ? [frame.width / 2, frame.height - 4, 0.5, 1] : [frame.width / 2, 4, 0.5, 0];
      if (scripts.canSkip && !isCovered) drawTag(frame, promptOf('skip', 'Skip', style), edge, style);
    };
  },
});
