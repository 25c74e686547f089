// An exported sheet says which frame, layer and tag each item is only in the item's name.

import type { Entry } from '../entry.js';

/** What the name of an item says. */
export interface ItemName {
  /** Whether it has Aseprite's default form: `title (layer) #tag 3.aseprite`. */
  readonly isDefault: boolean;
  /** The name without its layer and its number. In the default form, without its tag too. */
  readonly title: string;
  readonly layer?: string;
  /** Only in the default form, where the number then counts from the tag's first frame. */
  readonly tag?: string;
  readonly number?: number;
}

/** Longer names are no file names, and would be slow to match. */
const LONGEST = 300;

/** Whether `name` holds `word`, and not just as a part of a longer word. */
export function mentions(name: string, word: string): boolean {
  const at = name.indexOf(word);
  const isLetter = (index: number): boolean => /[\p{L}\d]/u.test(name[index] ?? '');
  return word !== '' && at >= 0 && !isLetter(at - 1) && !isLetter(at + word.length);
}

function readName(name: string, layers: readonly string[]): ItemName {
  const usual = /^(.*?)(?: \((.*)\))?(?: #(.*?))?(?: (\d+))?\.ase(?:prite)?$/i.exec(name);
  if (usual) {
    const [, title, layer, tag, number] = usual;
    return { isDefault: true, title, layer, tag, number: number === undefined ? undefined : Number(number) };
  }
  const layer = layers.find((other) => mentions(name, other));
  const [, title = name, number] = /^(.*?)(\d+)\D*$/.exec(name.replace(layer ?? '', '')) ?? [];
  return { isDefault: false, title, layer, number: number === undefined ? undefined : Number(number) };
}

/** Reads the names of a sheet's items, with the help of the layers and tags that its `meta` lists. */
export function readNames(names: readonly string[], meta: Entry | undefined): ItemName[] {
  const listed = (key: string): string[] =>
    (meta?.list(key) ?? []).slice(0, LONGEST).map((each) => each.text('name', ''));
  const tags = listed('frameTags');
  const layers = listed('layers').filter((layer) => !tags.includes(layer) && !/^\d+$/.test(layer));
  layers.sort((a, b) => b.length - a.length);
  return names.map((name) => readName(name.slice(-LONGEST), layers));
}
