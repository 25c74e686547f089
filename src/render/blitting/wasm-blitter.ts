import type { Blitter } from './blitter.js';
import { binary } from './wasm-binary.js';

interface Exports extends Omit<Blitter, 'reserve'> {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
}

// TypeScript declares WebAssembly only with the DOM's types, which this folder does without.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { readonly exports: Exports };
};

const PAGE = 65536;

/** `null` once refused, so that a page's security policy is tried only once. */
let compiled: object | null | undefined;

/** Sixteen bytes at a time, or `undefined` where WebAssembly SIMD is missing, forbidden or out of memory. */
export function wasmBlitter(): Blitter | undefined {
  if (compiled === null) return undefined;
  try {
    compiled ??= new WebAssembly.Module(new Uint8Array(binary));
    const { memory, draw, drawAll, sort, expand } = new WebAssembly.Instance(compiled).exports;
    return {
      draw,
      drawAll,
      sort,
      expand,
      reserve(size) {
        memory.grow(Math.ceil((size - memory.buffer.byteLength) / PAGE));
        return new Uint8Array(memory.buffer);
      },
    };
  } catch {
    compiled ??= null;
    return undefined;
  }
}
