import { normalizePath } from 'vite';
import type { Content } from '../../content/content.js';

// A packed array is a row of numbers. Each is written in base 32, high digits first: the last digit is a
// character from LAST on, the others from MORE on. An odd number is a value whose count follows.
const MORE = 59;
const LAST = 93;

const UNPACK = `const unpack = (array, text) => {
  for (let i = 0, at = 0, number = 0, value = -1; i < text.length; i++) {
    const code = text.charCodeAt(i);
    number = number * 32 + code - (code < ${LAST} ? ${MORE} : ${LAST});
    if (code < ${LAST}) continue;
    if (value >= 0) array.fill(value, at, (at += number)), (value = -1);
    else if (number & 1) value = number >> 1;
    else array[at++] = number >> 1;
    number = 0;
  }
  return array;
};`;

/** Run-length codes an array as ASCII, in which equal values stay equal characters for gzip to find. */
function pack(array: Uint8Array | Uint16Array): string {
  const out = Buffer.allocUnsafe(array.length * (array.BYTES_PER_ELEMENT + 2));
  let length = 0;
  const put = (number: number, base = LAST): void => {
    if (number >= 32) put(number >>> 5, MORE);
    out[length++] = base + (number & 31);
  };
  for (let at = 0, end = 0; at < array.length; at = end) {
    while (array[end] === array[at]) end++;
    if (end - at < 3) end = at + 1;
    put(array[at] * 2 + (end - at > 1 ? 1 : 0));
    if (end - at > 1) put(end - at);
  }
  return out.toString('latin1', 0, length);
}

/** The code of a module whose default export is the content. It imports the audio files as assets. */
export function serialise(content: Content, assets: ReadonlyMap<string, string> = new Map()): string {
  const head = new Set<string>();
  const assetNames = new Map([...assets.keys()].map((url, index) => [url, `asset${index}`]));

  const sheetNames = new Map<string, string>();

  /** Names a list of pictures, so that a sheet from which several sprites are cut is shipped once. */
  function share(sheet: string): string {
    const name = sheetNames.get(sheet) ?? `sheet${sheetNames.size}`;
    if (!sheetNames.has(sheet)) head.add(`const ${name} = ${sheet};`);
    sheetNames.set(sheet, name);
    return name;
  }

  function write(value: unknown, key?: string): string {
    if (value instanceof Uint8Array || value instanceof Uint16Array) {
      head.add(UNPACK);
      const type = value instanceof Uint8Array ? 'Uint8Array' : 'Uint16Array';
      return `unpack(new ${type}(${value.length}), "${pack(value)}")`;
    }
    if (Array.isArray(value)) {
      const list = `[${value.map((item) => write(item, key)).join(',')}]`;
      return key === 'frames' && value[0]?.pixels ? share(list) : list;
    }
    if (typeof value === 'object' && value !== null) {
      const members = Object.entries(value).filter(([, member]) => member !== undefined);
      return `{${members.map(([name, member]) => `${JSON.stringify(name)}:${write(member, name)}`).join(',')}}`;
    }
    if (typeof value === 'number') return Object.is(value, -0) ? '-0' : String(value);
    return ((key === 'url' || key === 'urls') && assetNames.get(value as string)) || JSON.stringify(value);
  }

  for (const [url, file] of assets) {
    head.add(`import ${assetNames.get(url)} from ${JSON.stringify(`${normalizePath(file)}?url&no-inline`)};`);
  }
  const body = write(content);
  return [...head, `export default ${body};`].join('\n');
}
