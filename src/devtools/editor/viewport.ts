import type { Rect } from '../../content/scenario.js';
import { Frame } from '../../render/frame.js';
import { element } from '../kit/dom.js';
import type { Editor } from './editor.js';
import { isBackdrop } from './model/layers.js';
import type { Point } from './model/level.js';
import { drawOverlays } from './overlays.js';
import { Pen } from './pen.js';
import type { Drag, Pointer } from './tools/tool.js';

const ZOOMS = [0.25, 0.5, 1, 1.5, 2, 3, 4, 6, 8, 12, 16];
/** Frames come in sizes of this many pixels, so that resizing the window makes few of them. */
const FRAME_STEP = 64;
/** How far a wheel turns for one step of zoom. */
const WHEEL_STEP = 50;
/** The shift of brightness for layers that are dimmed. */
const DIM = -2;

/** The level, drawn by the game's renderer under the overlays. It gives the pointer to the tool, and pans and zooms. */
export class Viewport {
  readonly element = element('div', 'fe-viewport');
  /** The level's pixel in the middle. */
  centre: Point = { x: 0, y: 0 };
  zoom = 2;
  /** While it is over the level. */
  pointer: Pointer | undefined;
  /** While true, the left button pans. */
  isGrabbing = false;
  private readonly scene = element('canvas', 'fe-scene');
  private readonly overlay = element('canvas');
  private drag: Drag | undefined;
  private frame: Frame | undefined;
  private frameKey: unknown[] = [];
  private wheel = 0;
  private lastEvent: MouseEvent | undefined;

  constructor(
    private readonly editor: Editor,
    signal: AbortSignal,
  ) {
    const area = this.element;
    const observer = new ResizeObserver(() => editor.update());
    area.append(this.scene, this.overlay);
    area.tabIndex = -1;
    area.addEventListener('pointerdown', (event) => this.press(event));
    area.addEventListener('pointermove', (event) => this.move(event));
    area.addEventListener('lostpointercapture', () => this.release());
    area.addEventListener('pointerleave', () => this.move(undefined));
    area.addEventListener('contextmenu', (event) => event.preventDefault());
    area.addEventListener('wheel', (event) => this.turn(event), { passive: false });
    observer.observe(area);
    signal.addEventListener('abort', () => observer.disconnect());
    const looks = (): string => JSON.stringify([this.view, editor.shown, editor.layer, [...editor.visible]]);
    editor.watch(
      () => [editor.level, editor.preview, looks()],
      () => this.drawScene(),
    );
    editor.refreshers.push(() => this.drawOverlay());
  }

  get isDragging(): boolean {
    return this.drag !== undefined;
  }

  /** The part of the level that is shown. Its corner is a whole pixel of the screen. */
  get view(): Rect {
    const { zoom, centre } = this;
    const [width, height] = [this.element.clientWidth / zoom, this.element.clientHeight / zoom];
    const corner = (middle: number, size: number): number => Math.round((middle - size / 2) * zoom) / zoom;
    return { x: corner(centre.x, width), y: corner(centre.y, height), width, height };
  }

  /** Zooms in or out by some steps, about the pointer if it is over the level. */
  zoomBy(steps: number): void {
    const zoom = ZOOMS[Math.max(0, Math.min(ZOOMS.length - 1, ZOOMS.indexOf(this.zoom) + steps))];
    const { x, y } = this.pointer ?? this.centre;
    const ratio = this.zoom / zoom;
    this.centre = { x: x + (this.centre.x - x) * ratio, y: y + (this.centre.y - y) * ratio };
    this.zoom = zoom;
    this.move(this.lastEvent);
  }

  /** Shows the whole level; or, if it would be smaller than `least`, the part round the player. */
  fit(least = ZOOMS[0]): void {
    const { preview, level } = this.editor;
    const maps = preview.mirrors.filter(({ data }) => !isBackdrop(data)).map(({ grid }) => grid);
    const parts = maps.map((map) => ({
      ...map,
      width: map.columns * map.cellWidth,
      height: map.rows * map.cellHeight,
    }));
    const rects = level.bounds ? [level.bounds] : [...parts, ...preview.items.map(({ box }) => box)];
    if (rects.length === 0) rects.push({ x: 0, y: 0, ...preview.game.screen });
    const player = preview.items.find((item) => preview.has(item, 'player'))?.box;
    const rooms = [this.element.clientWidth - 16, this.element.clientHeight - 16];
    const spans = (['x', 'y'] as const).map((axis, index) => {
      const from = rects.reduce((min, rect) => Math.min(min, rect[axis]), Infinity);
      const to = rects.reduce((max, rect) => Math.max(max, rect[axis] + (index ? rect.height : rect.width)), -Infinity);
      return { from, to, focus: player?.[axis] ?? from, room: rooms[index] };
    });
    const fitting = ZOOMS.findLast((zoom) => spans.every(({ from, to, room }) => (to - from) * zoom <= room)) ?? 0;
    this.zoom = Math.min(6, fitting >= least ? fitting : least < 1 ? least : 2);
    const [x, y] = spans.map(({ from, to, focus, room }) => {
      const half = room / this.zoom / 2;
      return to - from <= 2 * half ? (from + to) / 2 : Math.max(from + half, Math.min(to - half, focus + half / 2));
    });
    this.centre = { x, y };
    this.editor.update();
  }

  /** Drops the stroke that is under way. */
  cancel(): void {
    this.drag = undefined;
    this.editor.travel('cancel');
  }

  private pointerOf({ clientX, clientY, shiftKey, altKey, ctrlKey, metaKey, buttons }: MouseEvent): Pointer {
    const { left, top } = this.element.getBoundingClientRect();
    const { view, zoom } = this;
    const keys = { shift: shiftKey, alt: altKey, free: ctrlKey || metaKey, secondary: (buttons & 2) > 0 };
    return { x: view.x + (clientX - left) / zoom, y: view.y + (clientY - top) / zoom, pixel: 1 / zoom, ...keys };
  }

  private press(event: PointerEvent): void {
    if (this.drag) return;
    const { editor } = this;
    const pointer = this.pointerOf(event);
    // A field that is being typed in is committed first, to the objects that it was meant for.
    this.element.focus();
    this.element.setPointerCapture(event.pointerId);
    event.preventDefault();
    this.guard(() => {
      const pan = ({ x, y }: Point): void => this.panBy(pointer.x - x, pointer.y - y);
      if (event.button === 1 || this.isGrabbing) this.drag = { move: pan };
      else this.drag = editor.tool.press(editor, pointer) ?? { move() {} };
    });
  }

  private move(event: MouseEvent | undefined): void {
    const pointer = event && this.pointerOf(event);
    Object.assign(this, { pointer, lastEvent: event });
    this.guard(() => pointer && this.drag?.move(pointer));
  }

  private release(): void {
    const { drag } = this;
    this.drag = undefined;
    this.guard(() => {
      drag?.end?.();
      this.editor.commit();
    });
  }

  /** A tool that throws leaves the level as it found it. */
  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.cancel();
      this.editor.notify(error as Error);
    }
    this.editor.update();
  }

  private panBy(x: number, y: number): void {
    this.centre = { x: this.centre.x + x, y: this.centre.y + y };
  }

  private turn(event: WheelEvent): void {
    const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const [x, y] = [event.deltaX * scale, event.deltaY * scale];
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) {
      this.wheel += y;
      if (Math.abs(this.wheel) < WHEEL_STEP) return;
      this.zoomBy(-Math.sign(this.wheel));
      this.wheel = 0;
    } else if (event.shiftKey) this.panBy((x || y) / this.zoom, 0);
    else this.panBy(x / this.zoom, y / this.zoom);
    this.move(event);
  }

  private drawScene(): void {
    const { editor, scene, view, zoom } = this;
    const { preview, content, shown } = editor;
    const [width, height] = [view.width, view.height].map((side) => Math.ceil((side + 2) / FRAME_STEP) * FRAME_STEP);
    const key = [width, height, preview];
    if (!this.frame || key.some((part, index) => part !== this.frameKey[index])) {
      this.frame = new Frame({
        width,
        height,
        palette: content.palette,
        sprites: content.sprites,
        fonts: content.fonts,
      });
      this.frameKey = key;
      Object.assign(scene, { width, height });
    }
    const [x, y] = [Math.floor(view.x), Math.floor(view.y)];
    const layers = editor.layers.map((layer, index) => {
      return [layer.name, editor.isVisible(layer) && (shown.dim && index !== editor.layer ? DIM : 0)] as const;
    });
    preview.lookFrom(shown.parallax ? this.centre : undefined);
    try {
      preview.draw(this.frame, { x, y, layers: Object.fromEntries(layers), daylight: !shown.darkness });
    } catch (error) {
      editor.notify(error as Error);
    }
    scene.getContext('2d')?.putImageData(new ImageData(this.frame.surface.expand(), width), 0, 0);
    scene.style.transform = `scale(${zoom}) translate(${x - view.x}px, ${y - view.y}px)`;
    scene.style.imageRendering = zoom < 1 ? 'auto' : 'pixelated';
  }

  private drawOverlay(): void {
    const { editor, overlay, view, zoom, pointer, drag } = this;
    const scale = zoom * devicePixelRatio;
    const [width, height] = [Math.round(view.width * scale), Math.round(view.height * scale)];
    const context = overlay.getContext('2d');
    if (overlay.width !== width || overlay.height !== height) Object.assign(overlay, { width, height });
    if (!context) return;
    const pen = new Pen(context, editor.preview, view, 1 / zoom);
    context.reset();
    context.setTransform(scale, 0, 0, scale, -view.x * scale, -view.y * scale);
    context.imageSmoothingEnabled = false;
    drawOverlays(editor, pen);
    drag?.draw?.(pen);
    if (drag) return;
    const cursor = this.isGrabbing ? 'grab' : pointer && editor.tool.hover?.(editor, pointer, pen);
    this.element.style.cursor = cursor ?? 'crosshair';
  }
}
