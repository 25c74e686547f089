import { isTyping } from '../../browser/devices.js';
import { playableScenarios } from '../../world/game.js';
import { button, element, ICONS, setText } from '../dom.js';
import type { Host } from '../host.js';
import { Notice } from '../notice.js';
import { onGameReload } from '../server-link.js';
import { addStyle } from '../theme.js';
import type { EditorTool } from './api.js';
import { type Command, commandsOf, keyName } from './commands.js';
import { Editor } from './editor.js';
import { Files } from './files.js';
import { Library, type Sheet } from './library.js';
import { holdsCode } from './model/copies.js';
import type { Point } from './model/level.js';
import { buttonsFor, scenarioList, showShortcuts, snapList, statusBar } from './panels/bars.js';
import { inspector } from './panels/inspector.js';
import { layerList } from './panels/layers.js';
import { picker } from './panels/picker.js';
import { STYLE } from './style.js';
import { customTool } from './tools/custom.js';
import { ground, path, place, select, start } from './tools/objects.js';
import { box, brush, eraser, eyedropper, fill, marquee } from './tools/tiles.js';
import { playLevel, solveButton } from './trials.js';
import { Viewport } from './viewport.js';

const TOOLS = [brush, box, fill, eraser, eyedropper, marquee, select, place, start, ground, path];

/** Keeps the open scenario in the address, so that a reload comes back to it. */
function setAddress(scenario: string | undefined): void {
  const url = new URL(location.href);
  if (scenario === undefined) url.searchParams.delete('edit');
  else url.searchParams.set('edit', scenario);
  history.replaceState(history.state, '', url);
}

/** The editor's page. It covers the game while it is open, and keeps its state while it is not. */
export class EditorPage {
  private readonly root = element('div', 'fe-editor');
  private readonly notice = new Notice();
  private readonly editor: Editor;
  private readonly viewport: Viewport;
  private readonly commands: readonly Command[];
  private readonly views = new WeakMap<Sheet, { centre: Point; zoom: number }>();
  private giveBack: (() => void) | undefined;
  /** Whether the game that runs was started from here. */
  private isTrying = false;

  constructor(
    private readonly host: Host,
    ownTools: readonly EditorTool[],
  ) {
    const { root, notice } = this;
    const { signal } = host;
    const library = new Library(host.game, (error) => this.notice.show(error));
    const editor = new Editor(library, (message) => this.notice.show(message));
    const viewport = new Viewport(editor, signal);
    const files = new Files(editor, root, (sheet) => this.show(sheet));
    const groups = commandsOf(editor, viewport, files, [...TOOLS, ...ownTools.map(customTool)]);
    const play = { label: 'Play', keys: ['Shift+F2'], run: () => this.play(undefined) };
    const playHere = { label: 'Play from the pointer, and back', keys: ['F2'], run: () => this.play(viewport.pointer) };
    const help = { label: 'Shortcuts', keys: ['?', 'F1'], run: () => showShortcuts(root, this.commands) };
    const close = { label: 'Close the editor', icon: ICONS.close, run: () => this.close() };
    this.editor = editor;
    this.viewport = viewport;
    this.commands = [...Object.values(groups).flat(), playHere, play, help];

    const caveat = element('span');
    const copy = button({ label: 'Make a copy', onClick: () => editor.attempt(() => files.duplicate()) });
    const banner = element('div', 'fe-banner', caveat, copy);
    const top = element(
      'div',
      'fe-top',
      scenarioList(editor, async (name) => this.show(await library.open(name))),
      ...[groups.file, groups.history].map((group) => buttonsFor(editor, group)),
      buttonsFor(editor, groups.view, 'fg-group fe-toggles'),
      snapList(editor),
      element('span', 'fe-tip', element('kbd', '', 'F2'), 'plays from the pointer, and comes back'),
      element('div', 'fg-group', solveButton(host, editor), buttonsFor(editor, [play], 'fe-play')),
      buttonsFor(editor, [close]),
    );
    addStyle('editor', STYLE);
    root.append(
      top,
      buttonsFor(editor, groups.tools, 'fe-tools'),
      picker(editor),
      element('div', 'fe-middle', banner, viewport.element, notice.element),
      element('aside', 'fe-side', layerList(editor), inspector(editor, signal)),
      statusBar(editor, viewport, buttonsFor(editor, [...groups.zoom, help])),
    );
    editor.watch(
      () => [editor.sheet.name, files.caveat, this.giveBack],
      () => {
        setText(caveat, files.caveat);
        banner.hidden = !files.caveat;
        copy.hidden = holdsCode(editor.level) || !(editor.sheet.isLocked || library.hasServer);
        if (this.giveBack) setAddress(editor.sheet.name);
      },
    );
    // A list keeps the keys while it has the focus.
    root.addEventListener('change', ({ target }) => target instanceof HTMLSelectElement && viewport.element.focus());
    addEventListener('keydown', (event) => this.onKey(event), { signal });
    addEventListener('keyup', ({ key }) => key === ' ' && this.grab(false), { signal });
    addEventListener('blur', () => this.grab(false), { signal });
    const guard = (event: Event): unknown => (library.keeping > 0 || library.hasFailed) && event.preventDefault();
    addEventListener('beforeunload', guard, { signal });
    const stop = onGameReload((game) => {
      if (game.name !== library.game.name) return;
      editor.attempt(() => library.reload(game).then(() => editor.reload()));
    });
    signal.addEventListener('abort', stop);
  }

  /** Opens the editor on a scenario; by default the one that is being played, or that was left to try it. */
  async open(wanted = ''): Promise<void> {
    const { host, editor } = this;
    const { library } = editor;
    const isFirst = !editor.sheet;
    if (isFirst) await library.recover();
    const playing = host.world.scenarioData.menu ? playableScenarios(library.game)[0] : host.world.scenario;
    const choices = [wanted, this.isTrying ? editor.sheet.name : playing, host.world.scenario, library.names[0]];
    const name = choices.find((choice) => library.names.includes(choice));
    const sheet = name === undefined ? await library.create('level', { version: 1 }) : await library.open(name);
    if (host.signal.aborted) return;
    this.giveBack ??= host.takeOver(this.root);
    this.show(sheet);
    if (wanted && name !== wanted) this.notice.show(new Error(`There is no scenario "${wanted}"`));
    if (!isFirst) return;
    const unsaved = library.names.filter((other) => library.sheets.get(other)?.isDirty);
    if (unsaved.length > 0) this.notice.show(`Recovered unsaved work: ${unsaved.join(', ')}`);
    this.getReady();
  }

  /** Chooses a tile of the layer to paint with; or, in a game without tiles, the tool for objects. */
  private getReady(): void {
    const { editor } = this;
    const { marks, types, content, preview } = editor;
    const tile = preview.mirrors[editor.layer]?.layer.tiles[1]?.name ?? '';
    editor.stamp = [
      [marks.includes(tile) ? tile : (editor.level.legend?.[tile] ?? content.legend?.[tile] ?? marks[0] ?? '')],
    ];
    editor.type = preview.items.find((item) => !preview.has(item, 'player'))?.object.type ?? types[0] ?? '';
    if (marks.length === 0 || editor.layers.length === 0) editor.use(select);
  }

  private show(sheet: Sheet): void {
    const { editor, viewport, views } = this;
    const { centre, zoom } = viewport;
    if (editor.sheet) views.set(editor.sheet, { centre, zoom });
    if (sheet !== editor.sheet) editor.open(sheet);
    if (views.has(sheet)) Object.assign(viewport, views.get(sheet));
    else viewport.fit(1);
    viewport.element.focus();
    editor.update();
  }

  private play(from: Point | undefined): void {
    const { host } = this;
    playLevel(host, this.editor, from);
    this.leave(true);
    host.session.paused = false;
    host.notify('F2 goes back to the editor.');
  }

  private close(): void {
    this.leave(false);
    setAddress(undefined);
  }

  private leave(isTrying: boolean): void {
    this.giveBack?.();
    Object.assign(this, { giveBack: undefined, isTrying });
    this.host.session.canvas.focus();
  }

  private grab(isGrabbing: boolean): void {
    this.viewport.isGrabbing = isGrabbing;
    this.editor.update();
  }

  private onKey(event: KeyboardEvent): void {
    const { editor, viewport } = this;
    if (!this.giveBack || event.defaultPrevented || this.root.querySelector('dialog')) return;
    const key = keyName(event);
    const target = event.target as Element;
    const isInControl = isTyping(event) || (target.closest?.('select, .tp-sldv') && !key.startsWith('Ctrl'));
    if (isInControl && key !== 'Ctrl+S' && key !== 'F2') return;
    // Space presses a button that was reached by keyboard, unless the pointer is over the level.
    if (key === ' ' && (viewport.pointer || target === viewport.element)) {
      event.preventDefault();
      viewport.element.focus();
      this.grab(true);
    }
    const command = this.commands.find(({ keys }) => keys?.includes(key));
    if (!command) return;
    event.preventDefault();
    if (event.repeat && /F2|Ctrl\+S$/.test(key)) return;
    if (isInControl) viewport.element.focus();
    if (!viewport.isDragging) editor.attempt(command.run);
    else if (key === 'Escape') viewport.cancel();
  }
}
