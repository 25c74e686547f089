import { enclosing, type Room, roomsOverlap } from '../../../world/staging/room-layout.js';
import { setIn } from '../../json/tree.js';
import { ask } from '../../kit/dialog.js';
import { button, element, setText } from '../../kit/dom.js';
import { addStyle } from '../../kit/theme.js';
import type { Desk } from '../../workspace/desk.js';
import type { Sheet } from '../../workspace/sheet.js';
import { keyName } from '../commands.js';
import type { Editor } from '../editor.js';
import { gridOf, type Level } from '../model/level.js';
import { asRoom, roomsAmong, withRoomMoved } from '../model/rooms.js';
import { roomPainter } from '../room-pictures.js';

const CSS = `
.fg-dialog:has(> .fe-world) { max-width: none; }
.fe-world { display: grid; grid-template-rows: auto minmax(0, 1fr) auto; gap: 8px; width: 88vw; height: calc(92vh - 130px); }
.fe-world-bar { display: flex; flex-wrap: wrap; gap: 6px; }
.fe-world-bar > :last-child { margin-left: auto; }
.fe-world > output { color: var(--fg-muted); }
.fe-world-plan { position: relative; overflow: hidden; border-radius: 6px; background: var(--fg-back); touch-action: none; cursor: grab; }
.fe-room { position: absolute; min-width: 8px; min-height: 8px; padding: 0; border: 0; outline: 1px solid var(--fg-muted);
  outline-offset: -1px; isolation: isolate; overflow: hidden; background: var(--fg-raised); color: var(--fg-text); font: inherit; cursor: move; }
.fe-room canvas { position: absolute; inset: 0; width: 100%; height: 100%; z-index: -1; }
.fe-room span { position: absolute; top: 1px; left: 1px; padding: 1px 5px; background: #000b; white-space: nowrap; }
.fe-room:focus { z-index: 1; outline: 2px solid var(--fg-accent); outline-offset: -2px; }
.fe-room[aria-invalid=true] { outline: 2px solid var(--fg-bad); opacity: .8; }
`;

const HINT =
  'Drag a room, or move it by the arrows. Enter or a double click opens it; Delete takes it out of the world.';
const ARROWS: Record<string, [x: number, y: number]> = { Left: [-1, 0], Right: [1, 0], Up: [0, -1], Down: [0, 1] };
/** How near a room's edge snaps to another's, and how far the pointer must go to drag, in pixels of the page. */
const SNAP = 8;
const SLACK = 3;

/** A plan of the rooms of one world, on which they are moved. Each move is a step of that scenario's own undo. */
export class WorldView {
  private readonly plan = element('div', 'fe-world-plan');
  private readonly status = element('output');
  private readonly worlds = Object.assign(element('select', 'fg-button'), { ariaLabel: 'World' });
  private readonly others = Object.assign(element('select', 'fg-button'), { ariaLabel: 'Add a room' });
  private readonly root: HTMLElement;
  private readonly tiles = new Map<Sheet, HTMLElement>();
  /** The moves that were made here and those that were undone, each with the level that it left. */
  private readonly steps: Record<'undo' | 'redo', [Sheet, Level][]> = { undo: [], redo: [] };
  private paint!: ReturnType<typeof roomPainter>;
  private world = '';
  /** The point of the world in the middle of the plan, and the page's pixels to one of the world's. */
  private view = { x: 0, y: 0, zoom: 1 };

  constructor(
    private readonly editor: Editor,
    private readonly desk: Desk,
    private readonly open: (sheet: Sheet) => void,
  ) {
    const { plan, worlds, others } = this;
    const actions = {
      Undo: () => this.travel('undo'),
      Redo: () => this.travel('redo'),
      'Zoom out': () => this.zoomBy(1 / 1.5),
      'Zoom in': () => this.zoomBy(1.5),
      Fit: () => this.fit(),
      Save: () => this.save(),
    };
    const buttons = Object.entries(actions).map(([label, run]) =>
      button({ label, primary: label === 'Save', onClick: () => this.attempt(run) }),
    );
    this.root = element(
      'div',
      'fe-world',
      element('div', 'fe-world-bar', worlds, others, ...buttons),
      plan,
      this.status,
    );
    worlds.addEventListener('change', () => this.attempt(() => this.choose(worlds.value)));
    others.addEventListener('change', () => this.attempt(() => this.add(others.value)));
    plan.addEventListener('pointerdown', (event) => event.target === plan && this.pan(event));
    plan.addEventListener('wheel', (event) => {
      event.preventDefault();
      this.attempt(() => this.zoomBy(1.002 ** -event.deltaY));
    });
  }

  /** Shows it in a dialog, with the world of the open scenario. */
  async show(parent: Element): Promise<void> {
    const { editor, root } = this;
    const refresh = (): void => this.refresh();
    addStyle('world', CSS);
    this.paint = roomPainter(editor.preview.game);
    this.tiles.clear();
    this.plan.replaceChildren();
    const closed = ask(parent, 'World', [root], []);
    root.closest('dialog')?.addEventListener('keydown', (event) => this.onKey(event));
    await this.attempt(() => this.choose((editor.level.room ?? this.allRooms[0])?.world ?? ''));
    this.tiles.get(editor.sheet)?.focus();
    editor.workspace.listeners.add(refresh);
    await closed;
    editor.workspace.listeners.delete(refresh);
  }

  private get allRooms(): Room[] {
    const { content, workspace } = this.editor;
    return roomsAmong(
      content,
      workspace.names.map((name) => [name, workspace.open(name).history.present]),
    );
  }

  private get rooms(): Room[] {
    return this.allRooms.filter(({ world }) => world === this.world);
  }

  private async attempt(action: () => unknown): Promise<void> {
    this.tell(HINT);
    try {
      const done = action();
      this.refresh();
      await done;
    } catch (error) {
      this.tell(error as Error);
    }
  }

  private tell(message: string | Error): void {
    setText(this.status, message instanceof Error ? message.message : message);
    this.status.className = message instanceof Error ? 'fg-bad' : '';
  }

  private choose(world: string): void {
    this.world = world;
    this.fit();
  }

  private fit(): void {
    const { rooms, plan } = this;
    if (rooms.length === 0) {
      this.tell('No scenario is a room yet. Add one from the list above.');
      return;
    }
    const { x, y, width, height } = enclosing(rooms);
    const zoom = Math.min(1, 0.8 * Math.min(plan.clientWidth / width, plan.clientHeight / height));
    this.view = { x: x + width / 2, y: y + height / 2, zoom };
  }

  private zoomBy(factor: number): void {
    this.view.zoom = Math.max(1e-3, Math.min(4, this.view.zoom * factor));
  }

  private save(): Promise<unknown> {
    return this.desk.save({ parent: this.root, notify: (message) => this.tell(message) });
  }

  private add(name: string): void {
    const sheet = this.editor.workspace.open(name);
    this.commit(sheet, asRoom(this.editor.content, sheet.level, this.world, this.rooms));
    this.fit();
  }

  private checkMovable({ name, isLocked }: Sheet): void {
    if (isLocked) throw new Error(`"${name}" is imported or calls components; move it where it was made`);
  }

  private commit(sheet: Sheet, level: Level): void {
    this.checkMovable(sheet);
    const before = sheet.level;
    this.editor.workspace.edit(sheet, level);
    if (sheet.level === before) return;
    this.steps.undo.push([sheet, sheet.level]);
    this.steps.redo = [];
  }

  private travel(direction: 'undo' | 'redo'): void {
    const [sheet, level] = this.steps[direction].pop() ?? [];
    if (!sheet) return;
    if (sheet.level !== level) throw new Error(`"${sheet.name}" has changed since; open it to ${direction} there`);
    this.editor.workspace.edit(sheet, direction);
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push([sheet, sheet.level]);
  }

  /** Follows a pointer until it lifts, by its way in the world's pixels. */
  private follow(start: PointerEvent, move: (x: number, y: number) => void, end?: (isDone: boolean) => void): void {
    const target = start.target as HTMLElement;
    const stop = new AbortController();
    const { signal } = stop;
    let isDragging = false;
    target.setPointerCapture(start.pointerId);
    const onMove = ({ clientX, clientY }: PointerEvent): void => {
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      isDragging ||= Math.abs(x) + Math.abs(y) > SLACK;
      if (isDragging) this.attempt(() => move(x / this.view.zoom, y / this.view.zoom));
    };
    const onEnd = ({ type }: PointerEvent): void => {
      stop.abort();
      if (isDragging) this.attempt(() => end?.(type === 'pointerup'));
    };
    target.addEventListener('pointermove', onMove, { signal });
    for (const type of ['pointerup', 'lostpointercapture'] as const) target.addEventListener(type, onEnd, { signal });
  }

  private pan(event: PointerEvent): void {
    const from = { ...this.view };
    this.follow(event, (x, y) => Object.assign(this.view, { x: from.x - x, y: from.y - y }));
  }

  private drag(sheet: Sheet, event: PointerEvent): void {
    const others = this.rooms.filter(({ name }) => name !== sheet.name);
    const move = (x: number, y: number): void => {
      this.checkMovable(sheet);
      sheet.history.present = withRoomMoved(this.editor.content, sheet.level, { x, y }, others, SNAP / this.view.zoom);
    };
    this.follow(event, move, (isDone) => (isDone ? this.commit(sheet, sheet.history.present) : sheet.history.cancel()));
  }

  private enter(sheet: Sheet): void {
    this.root.closest('dialog')?.close();
    this.open(sheet);
  }

  private onKey(event: KeyboardEvent): void {
    const key = keyName(event);
    const [sheet] = [...this.tiles].find(([, tile]) => tile === event.target) ?? [];
    const keys: Record<string, (() => unknown) | undefined> = {
      'Ctrl+Z': () => this.travel('undo'),
      'Ctrl+Shift+Z': () => this.travel('redo'),
      'Ctrl+Y': () => this.travel('redo'),
      'Ctrl+S': () => this.save(),
      Enter: sheet && (() => this.enter(sheet)),
      Delete: sheet && (() => this.commit(sheet, setIn(sheet.level, ['room'], undefined))),
    };
    const run = sheet && ARROWS[key] ? () => this.nudge(sheet, ...ARROWS[key]) : keys[key];
    if (!run) return;
    event.preventDefault();
    this.attempt(run);
  }

  private nudge(sheet: Sheet, columns: number, rows: number): void {
    const { content } = this.editor;
    const { cellWidth, cellHeight } = gridOf(content, sheet.level, -1);
    this.commit(sheet, withRoomMoved(content, sheet.level, { x: columns * cellWidth, y: rows * cellHeight }, [], 0));
  }

  private tileOf(sheet: Sheet, room: Room): HTMLElement {
    const tile = element('button', 'fe-room', this.paint(sheet.level, room.inside), element('span'));
    tile.addEventListener('pointerdown', (event) => event.button === 0 && this.drag(sheet, event));
    tile.addEventListener('dblclick', () => this.enter(sheet));
    this.tiles.set(sheet, tile);
    this.plan.append(tile);
    return tile;
  }

  private refresh(): void {
    const { allRooms, rooms, view, tiles } = this;
    const { workspace } = this.editor;
    const shown = rooms.map((room) => {
      const sheet = workspace.open(room.name);
      const tile = tiles.get(sheet) ?? this.tileOf(sheet, room);
      const other = rooms.find((one) => roomsOverlap(one, room));
      setText(tile.children[1], sheet.isDirty ? `${room.name} •` : room.name);
      Object.assign(tile, { ariaLabel: room.name, ariaInvalid: String(other !== undefined) });
      tile.title = `${room.name} at ${room.x}, ${room.y}${other ? `, overlapping ${other.name}` : ''}`;
      Object.assign(tile.style, {
        left: `calc(50% + ${(room.x - view.x) * view.zoom}px)`,
        top: `calc(50% + ${(room.y - view.y) * view.zoom}px)`,
        width: `${room.width * view.zoom}px`,
        height: `${room.height * view.zoom}px`,
      });
      return tile;
    });
    for (const tile of tiles.values()) tile.hidden = !shown.includes(tile);

    const worlds = [...new Set([this.world, ...allRooms.map(({ world }) => world)])].sort();
    this.worlds.replaceChildren(
      ...worlds.map((name) => new Option(name || 'Unnamed', name, false, name === this.world)),
    );
    this.worlds.hidden = worlds.length === 1;
    const free = workspace.names.filter((name) => !allRooms.some((room) => room.name === name));
    this.others.replaceChildren(new Option('Add a room…', ''), ...free.map((name) => new Option(name)));
    this.others.disabled = free.length === 0;
  }
}
