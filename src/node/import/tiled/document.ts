import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { parseJson } from '../../files/json.js';
import { limits } from '../../files/limits.js';
import { FileError, placesIn, quote } from '../../files/problem.js';
import { extensionOf, readText, type WantedAt } from '../../files/read.js';
import { Entry, type Source } from '../entry.js';

type Shape = Record<string, unknown>;

/** The list of Tiled's JSON that an XML element is an item of. */
const listsByElement = new Map(
  Object.entries({
    layer: 'layers',
    imagelayer: 'layers',
    group: 'layers',
    tileset: 'tilesets',
    tile: 'tiles',
    object: 'objects',
    chunk: 'chunks',
    frame: 'animation',
    property: 'properties',
    item: 'items',
    wangset: 'wangsets',
    wangcolor: 'colors',
    wangtile: 'wangtiles',
  }),
);

/** A cell in Tiled's oldest encoding. No other `tile` element has a `gid`, or nothing at all. */
const cellElement = /<tile(?: +gid=["'](\d+)["'])? *(?:\/>|><\/tile>)/g;

function parse(file: string, text: string): XmlElement {
  const placeAt = placesIn(file, text);
  if (text.trim() === '') throw new FileError(placeAt(0), 'the file is empty; save it again from Tiled, or delete it');
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser recurses, so only nesting far past the limit can exhaust the stack.
    if (error instanceof RangeError)
      throw new FileError(placeAt(0), `nesting is deeper than the limit of ${limits.nesting}; flatten it`);
    if (!(error instanceof XmlError)) throw error;
    const isCut = !/<\/(map|tileset|template)>\s*$/.test(text.slice(-200));
    const reason = error.message
      .split('\n')[0]
      .replace(/ \(line \d+.*/, '')
      .slice(0, 200);
    const message =
      isCut && /^\s*</.test(text)
        ? `the file ends too soon, as if it was cut short (${reason}); save it again from Tiled`
        : `this is not valid XML (${reason}); mend it, or save it again from Tiled`;
    throw new FileError({ file, line: error.line, column: error.column }, message);
  }
}

/** Reads Tiled's XML into the shape of its JSON, so that one reader serves both. Attributes stay text. */
function fromXml(file: string, original: string): Source {
  // The parser takes quadratic time over carriage returns, and too much memory over an element for each cell.
  const text = original.replace(/\r\n?/g, '\n').replace(cellElement, '0$1,');
  const placeAt = placesIn(file, text);
  const starts = new Map<unknown, number>();
  /** For values that an inner element gave, that element's start. */
  const innerStarts = new Map<unknown, Map<string, number>>();

  const fill = (shape: Shape, element: XmlElement, depth: number): Shape => {
    if (depth > limits.nesting)
      throw new FileError(placeAt(element.start), `nesting is deeper than the limit of ${limits.nesting}; flatten it`);
    const convert = (child: XmlElement): Shape => {
      const inner = fill({ ...child.attributes }, child, depth + 1);
      starts.set(inner, child.start);
      return inner;
    };
    const take = (child: XmlElement, values: Shape): void => {
      const known = innerStarts.get(shape) ?? new Map<string, number>();
      innerStarts.set(shape, known);
      for (const key of Object.keys(values)) known.set(key, child.start);
      Object.assign(shape, values);
    };
    const push = (list: string, item: Shape): void => {
      if (!Array.isArray(shape[list])) shape[list] = [];
      (shape[list] as Shape[]).push(item);
    };
    for (const child of element.children) {
      if (!(child instanceof XmlElement)) continue;
      const { name, attributes } = child;
      const list = name === 'objectgroup' && element.name !== 'tile' ? 'layers' : listsByElement.get(name);
      if (element.name === 'template' && (name === 'tileset' || name === 'object')) shape[name] = convert(child);
      else if (list === 'layers')
        push(list, Object.assign(convert(child), { type: name === 'layer' ? 'tilelayer' : name }));
      else if (list) push(list, convert(child));
      else if (name === 'properties' || name === 'animation' || name === 'wangsets') fill(shape, child, depth + 1);
      else if (name === 'data')
        take(child, fill({ encoding: attributes.encoding, compression: attributes.compression }, child, depth + 1));
      else if (name === 'image') {
        const { source, trans, width, height } = attributes;
        const { data } = convert(child);
        take(child, {
          image: source,
          transparentcolor: trans,
          imagewidth: width,
          imageheight: height,
          imagedata: data,
        });
      } else if (name === 'polygon' || name === 'polyline') {
        const pairs = (attributes.points ?? '').match(/\S+/g) ?? [];
        take(child, { [name]: pairs.map((pair) => pair.split(',')).map(([x, y]) => ({ x, y })) });
      } else if (name !== '__proto__') shape[name] = convert(child);
    }
    if (element.name === 'data' || element.name === 'chunk') shape.data ??= element.text;
    if (element.name === 'property' && !shape.properties) shape.value ??= element.text;
    return shape;
  };

  const root = parse(file, text);
  const value = fill({ ...root.attributes, type: root.name }, root, 1);
  return {
    file,
    value,
    locate(path) {
      let start = root.start;
      let holder: unknown = value;
      for (const step of path) {
        const next: unknown = (holder as Shape | undefined)?.[step];
        const inner = innerStarts.get(holder)?.get(String(step));
        if (inner !== undefined) start = inner;
        else if (typeof next === 'string')
          start += text.slice(start, text.indexOf('>', start)).indexOf(` ${step}=`) + 1;
        start = starts.get(next) ?? start;
        holder = next;
      }
      return placeAt(start);
    },
  };
}

/** Reads a map, a tileset or a template, in XML or in JSON. */
export function readDocument(
  file: string,
  types: readonly ('map' | 'tileset' | 'template')[],
  wantedAt?: WantedAt,
): Entry {
  const text = readText(file, wantedAt);
  const isJson = ['.json', '.tmj', '.tsj', '.tj'].includes(extensionOf(file));
  const root = new Entry(isJson ? parseJson(file, text) : fromXml(file, text));
  const found = root.text('type', types[0]);
  if (types.some((type) => type === found)) return root;
  const at = typeof wantedAt === 'function' ? wantedAt() : (wantedAt ?? root.place());
  throw new FileError(
    at,
    `expected a Tiled ${types.join(' or ')}, but the file holds a ${quote(found)}; name the right file`,
  );
}
