import type { WantedAt } from '../../files/read.js';
import type { Draft } from '../draft.js';
import { composeFrames } from './compose.js';
import { AsepriteDocument } from './document.js';
import type { Drawing } from './sprite.js';

/** Reads a `.aseprite` file. A missing one is reported at `wantedAt`. */
export function readNative(draft: Draft, file: string, wantedAt?: WantedAt): Drawing {
  const document = new AsepriteDocument(file, wantedAt);
  const { meta } = document;
  const seconds = document.frames.map((frame) => frame.seconds);
  return { frames: composeFrames(draft, document), seconds, tags: meta.list('frameTags'), slices: meta.list('slices') };
}
