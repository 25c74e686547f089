import type { Frame } from '../render/frame.js';

/** Device pixels for each of the game's: a whole number, unless the room is too small even for 1. */
export function fitScale(width: number, height: number, roomWidth: number, roomHeight: number): number {
  const scale = Math.min(roomWidth / width, roomHeight / height);
  // Layout rounds sizes, so a room that fits exactly may measure a hair short.
  return Math.floor(scale + 0.002) || scale;
}

/** A canvas, centred in a stage that fills its parent or else the window. */
export class Display {
  readonly stage = document.createElement('div');
  readonly canvas = document.createElement('canvas');
  readonly #context = this.canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  #image: ImageData | undefined;
  #ratio = 0;

  constructor(parent: Element | null | undefined, label: string, signal: AbortSignal) {
    const { stage, canvas } = this;
    stage.style.cssText = parent
      ? 'position:relative;width:100%;height:100%'
      : 'position:fixed;inset:0;background:#000';
    canvas.style.cssText = 'position:absolute;image-rendering:pixelated;outline:0;touch-action:none';
    canvas.tabIndex = 0;
    canvas.ariaLabel = label;
    stage.append(canvas);
    (parent ?? document.body).append(stage);
    const observer = new ResizeObserver(() => this.#fit());
    observer.observe(stage);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  show({ width, height, surface }: Frame): void {
    const { canvas } = this;
    const rgba = surface.expand();
    if (this.#image?.data !== rgba) {
      this.#image = new ImageData(rgba, width, height);
      canvas.width = width;
      canvas.height = height;
      this.#ratio = 0;
      // This gives the stage a height in a parent that has none.
      if (this.stage.style.height) this.stage.style.aspectRatio = `${width}/${height}`;
    }
    if (this.#ratio !== devicePixelRatio) this.#fit();
    this.#context.putImageData(this.#image, 0, 0);
  }

  remove(): void {
    this.stage.remove();
    this.canvas.width = 0;
    this.#image = undefined;
  }

  #fit(): void {
    const { width, height, style } = this.canvas;
    const room = this.stage.getBoundingClientRect();
    const ratio = devicePixelRatio;
    const scale = fitScale(width, height, room.width * ratio, room.height * ratio);
    /** Centres one side, with its edge on a device pixel. */
    const margin = (start: number, space: number, size: number): string =>
      `${Math.round((start + space / 2) * ratio - (size * scale) / 2) / ratio - start}px`;
    this.#ratio = ratio;
    style.width = `${(width * scale) / ratio}px`;
    style.height = `${(height * scale) / ratio}px`;
    style.left = margin(room.left, room.width, width);
    style.top = margin(room.top, room.height, height);
  }
}
