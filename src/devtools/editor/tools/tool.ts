import type { Editor } from '../editor.js';
import type { Point } from '../model/level.js';
import type { Pen } from '../pen.js';

/** The pointer, in the level's pixels. */
export interface Pointer extends Point {
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl or Command, which turns snapping off. */
  readonly free: boolean;
  /** The right button. */
  readonly secondary: boolean;
  /** One pixel of the screen. */
  readonly pixel: number;
}

/** What follows a press, until the button is let go. All that it drafts is one step of undo. */
export interface Drag {
  move(pointer: Pointer): void;
  draw?(pen: Pen): void;
  end?(): void;
}

export interface Tool {
  readonly name: string;
  /** The letter that chooses it. */
  readonly key?: string;
  /** An SVG path, stroked on a grid of 16 by 16. */
  readonly icon: string;
  readonly hint: string;
  /** What it works on, which decides the picker's page and the overlays. */
  readonly kind: 'tiles' | 'objects' | 'custom';
  press(editor: Editor, pointer: Pointer): Drag | undefined;
  /** Shows what a press would do, and may give a CSS cursor. */
  hover?(editor: Editor, pointer: Pointer, pen: Pen): string | undefined;
}

/** A drag that does the same at the press as at each move. */
export function repeating(pointer: Pointer, move: Drag['move']): Drag {
  move(pointer);
  return { move };
}
