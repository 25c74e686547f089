import type { Content } from '../../content/content.js';
import type { LayerData, PlacedObject } from '../../content/scenario.js';
import type { SolveResult } from '../../testing/solver/solve.js';
import { layersOf, legendObject } from '../../world/staging/stage.js';
import type { Sheet } from '../workspace/sheet.js';
import type { Workspace } from '../workspace/workspace.js';
import { editedGame } from '../workspace/worlds.js';
import { isBackdrop, mainLayer } from './model/layers.js';
import { type Grid, gridOf, type Level, legendOf, type Point } from './model/level.js';
import { type Changed, changeObjects, keyOf, objectAt, type Ref } from './model/objects.js';
import type { Mark, Run, Stamp } from './model/tiles.js';
import { type Item, Preview } from './preview.js';
import { brush } from './tools/tiles.js';
import type { Tool } from './tools/tool.js';

/** What the editor's parts share: the open level, what is chosen and selected in it, and how it is shown. */
export class Editor {
  sheet!: Sheet;
  preview: Preview;
  tool: Tool = brush;
  /** The index of the layer that is painted on. */
  layer = 0;
  stamp: Stamp = [['']];
  /** The type of object that is placed. */
  type = '';
  selection: readonly Ref[] = [];
  /** The selected cells of the layer. */
  region: readonly Run[] = [];
  /** The share of a cell that objects snap to; 0 for whole pixels. */
  snap = 0.5;
  readonly shown = { grid: true, solids: false, dim: false, parallax: true, darkness: false };
  /** By name: the layers whose visibility the user has set. */
  readonly visible = new Map<string, boolean>();
  /** The solver's answer for the level as it is. */
  solution: Pick<SolveResult, 'route' | 'reached'> | undefined;
  /** Each runs once before the next picture, if anything has changed. */
  readonly refreshers: (() => void)[] = [];
  private request = 0;

  constructor(
    readonly workspace: Workspace,
    readonly notify: (message: string | Error) => void,
  ) {
    this.preview = new Preview(workspace.game);
  }

  get content(): Content {
    return this.preview.game.content;
  }

  get level(): Level {
    return this.sheet.history.present;
  }

  get layers(): readonly LayerData[] {
    return layersOf(this.level);
  }

  /** The chosen layer's grid, where it is drawn. */
  get grid(): Grid {
    const grid = gridOf(this.content, this.level, this.layer);
    const { x, y } = this.preview.mirrors[this.layer]?.layer ?? grid;
    return { ...grid, x, y };
  }

  /** The grid that objects snap to, which is never a backdrop's. */
  get objectGrid(): Grid {
    const layer = this.layers[this.layer];
    return gridOf(this.content, this.level, layer && !isBackdrop(layer) ? this.layer : -1);
  }

  get selected(): Item[] {
    const keys = new Set(this.selection.map(keyOf));
    return keys.size > 0 ? this.preview.items.filter(({ ref }) => keys.has(keyOf(ref))) : [];
  }

  /** All that can be painted: the game's tiles, and what only a legend defines. */
  get marks(): Mark[] {
    const entries = Object.entries(legendOf(this.content, this.level));
    const inline = entries.filter(
      ([key, entry]) => typeof entry !== 'string' && !legendObject(this.content, key, entry),
    );
    const placing = entries.filter(([key, entry]) => legendObject(this.content, key, entry));
    return [...Object.keys(this.content.tiles ?? {}), ...[...inline, ...placing].map(([, entry]) => entry)];
  }

  /** The database's types, and those that a legend's character names. */
  get types(): string[] {
    const entries = Object.entries(legendOf(this.content, this.level));
    const inline = entries.filter(([key, entry]) => legendObject(this.content, key, entry)?.type === key);
    return [...new Set([...Object.keys(this.content.types ?? {}), ...inline.map(([key]) => key)])];
  }

  isVisible({ name, hidden }: LayerData): boolean {
    return this.visible.get(name) ?? !hidden;
  }

  /** Chooses a tool, and drops what is selected that it cannot work on. */
  use(tool: Tool): void {
    this.tool = tool;
    this.region = [];
    if (tool.kind !== 'objects') this.selection = [];
    this.update();
  }

  open(sheet: Sheet): void {
    this.sheet = sheet;
    this.layer = Math.max(0, mainLayer(this.content, this.level));
    this.selection = [];
    this.region = [];
    this.solution = undefined;
    this.visible.clear();
    this.update();
  }

  /** Starts again from the game as it is tuned now. */
  reload(): void {
    this.preview = new Preview(editedGame(this.workspace));
    this.update();
  }

  /** Shows a level as part of a stroke, which `commit` ends. */
  draft(change: Level | Changed): void {
    const { level, refs } = 'refs' in change && 'level' in change ? change : { level: change, refs: this.selection };
    if (level !== this.level && this.sheet.isLocked) throw new Error('This scenario can only be viewed and played');
    this.sheet.history.present = level;
    this.selection = refs;
    this.update();
  }

  /** Makes one step of the stroke so far, or of a change. */
  commit(change: Level | Changed = this.level): void {
    this.draft(change);
    this.workspace.edit(this.sheet, this.level);
    this.update();
  }

  /** The level with the selected objects changed. */
  changing(change: (object: PlacedObject) => PlacedObject): Changed {
    return changeObjects(this.content, this.level, this.selection, change);
  }

  travel(direction: 'undo' | 'redo' | 'cancel'): void {
    const count = this.level.objects?.length;
    if (direction === 'cancel') this.sheet.history.cancel();
    else this.workspace.edit(this.sheet, direction);
    if (this.level.objects?.length !== count) this.selection = [];
    this.update();
  }

  /** The nearest place on the snapping grid. */
  snapped({ x, y }: Point, isFree = false): Point {
    const grid = this.objectGrid;
    const round = (at: number, origin: number, cell: number): number =>
      isFree || !this.snap ? Math.round(at) : origin + Math.round((at - origin) / cell / this.snap) * cell * this.snap;
    return { x: round(x, grid.x, grid.cellWidth) + 0, y: round(y, grid.y, grid.cellHeight) + 0 };
  }

  /** Runs an action, and shows what it throws or rejects with. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.notify(error as Error);
    }
    this.update();
  }

  /** Call after any change. */
  update(): void {
    if (!this.sheet) return;
    this.layer = Math.max(0, Math.min(this.layer, this.layers.length - 1));
    this.selection = this.selection.filter((ref) => objectAt(this.content, this.level, ref));
    this.preview.show(this.level);
    this.request ||= requestAnimationFrame(() => {
      this.request = 0;
      for (const refresh of this.refreshers) refresh();
    });
  }

  /** Calls `build` before the next picture whenever any of the values has changed. */
  watch(values: () => readonly unknown[], build: () => void): void {
    let last: readonly unknown[] | undefined;
    this.refreshers.push(() => {
      const now = values();
      if (now.length !== last?.length || now.some((value, index) => value !== last?.[index])) build();
      last = now;
    });
  }
}
