import { isSame } from '../../json/tree.js';
import { element } from '../../kit/dom.js';
import type { Editor } from '../editor.js';
import { legendOf } from '../model/level.js';
import type { Mark } from '../model/tiles.js';
import { pictureOf } from '../pictures.js';
import { place } from '../tools/objects.js';
import { box, brush, fill } from '../tools/tiles.js';

/** The side of a picture's square, in pixels of the screen. */
const SIDE = 40;

/** The words for a mark: its name, or the character of an entry that has none. */
export function nameOf({ content, level }: Editor, mark: Mark): string {
  if (typeof mark === 'string') return mark;
  const legend = legendOf(content, level);
  const character = Object.keys(legend).find((key) => legend[key] === mark) ?? '';
  return 'type' in mark ? `${mark.type} (${character})` : character;
}

function thumbnail({ preview }: Editor, mark: Mark, name: string): HTMLElement {
  const source = pictureOf(preview, mark)?.canvas;
  if (!source) return element('span', 'fe-unseen', [...name].slice(0, 3).join(''));
  const { width, height } = source;
  const canvas = Object.assign(element('canvas'), { width, height });
  const room = SIDE / Math.max(width, height);
  const scale = room >= 1 ? Math.floor(room * 2) / 2 : room;
  canvas.getContext('2d')?.drawImage(source, 0, 0);
  canvas.style.cssText = `width:${width * scale}px;height:${height * scale}px`;
  if (scale >= 1) canvas.style.imageRendering = 'pixelated';
  return canvas;
}

/** The pictures of all tiles, or of all object types, whichever the tool works on. */
export function picker(editor: Editor): HTMLElement {
  const list = element('div', 'fe-pictures');
  const chosen = element('div', 'fe-chosen');
  const search = Object.assign(element('input', 'fe-input'), { type: 'search', placeholder: 'Filter' });
  const showsTypes = (): boolean => editor.tool.kind === 'objects';
  const tabs = [brush, place].map((tool) => {
    const tab = Object.assign(element('button', '', tool === brush ? 'Tiles' : 'Objects'), { role: 'tab' });
    tab.addEventListener('click', () => editor.use(tool));
    return tab;
  });
  let entries: { mark: Mark; cell: HTMLElement }[] = [];
  search.ariaLabel = 'Filter';
  search.addEventListener('input', () => editor.update());

  function choose(mark: Mark): void {
    Object.assign(editor, showsTypes() ? { type: mark } : { stamp: [[mark]] });
    editor.use(showsTypes() ? place : [box, fill].includes(editor.tool) ? editor.tool : brush);
  }

  editor.watch(
    () => [editor.preview, editor.level.legend, showsTypes(), search.value],
    () => {
      const isTypes = showsTypes();
      const marks: Mark[] = isTypes ? editor.types : editor.marks;
      entries = marks.flatMap((mark) => {
        const name = nameOf(editor, mark);
        if (!name.toLowerCase().includes(search.value.trim().toLowerCase())) return [];
        const cell = element('button', '', element('i', '', thumbnail(editor, isTypes ? { type: name } : mark, name)));
        if (isTypes) cell.append(element('span', '', name));
        cell.title = cell.ariaLabel = name;
        cell.addEventListener('click', () => choose(mark));
        return { mark, cell };
      });
      list.classList.toggle('fe-named', isTypes);
      list.replaceChildren(...entries.map(({ cell }) => cell));
      if (entries.length === 0) list.append(element('p', 'fg-hint', marks.length ? 'No match.' : 'The game has none.'));
      for (const [index, tab] of tabs.entries()) tab.ariaSelected = String(index === Number(isTypes));
    },
  );
  editor.watch(
    () => [entries, editor.stamp, editor.type],
    () => {
      const { stamp } = editor;
      const isOne = showsTypes() || stamp.length * stamp[0].length === 1;
      const current = showsTypes() ? editor.type : stamp[0][0];
      for (const { mark, cell } of entries) {
        cell.ariaPressed = String(isOne && isSame(mark, current));
        if (cell.ariaPressed === 'true') cell.scrollIntoView({ block: 'nearest' });
      }
      chosen.textContent = isOne ? nameOf(editor, current) : `Stamp of ${stamp[0].length} × ${stamp.length}`;
    },
  );
  const tabList = Object.assign(element('div', 'fg-tabs', ...tabs), { role: 'tablist' });
  return element('aside', 'fe-picker', tabList, search, list, chosen);
}
