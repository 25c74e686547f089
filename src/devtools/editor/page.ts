import { isTyping } from '../../browser/input/devices.js';
import { type Game, playableScenarios } from '../../world/definition/game.js';
import type { Host } from '../host.js';
import { button, element, ICONS, setText } from '../kit/dom.js';
import { Notice } from '../kit/notice.js';
import { addStyle } from '../kit/theme.js';
import type { Sheet } from '../workspace/sheet.js';
import type { EditorTool } from './api.js';
import { type Command, commandsOf, keyName } from './commands.js';
import { Editor } from './editor.js';
import { Files } from './files.js';
import { holdsCode } from './model/copies.js';
import type { Point } from './model/level.js';
import { buttonsFor, scenarioList, showShortcuts, snapList, statusBar } from './panels/bars.js';
import { Findings } from './panels/findings.js';
import { inspector } from './panels/inspector.js';
import { layerList } from './panels/layers.js';
import { picker } from './panels/picker.js';
import { WorldView } from './panels/world-view.js';
import { STYLE } from './style.js';
import { customTool } from './tools/custom.js';
import { ground, path, place, select, start } from './tools/objects.js';
import { box, brush, eraser, eyedropper, fill, marquee } from './tools/tiles.js';
import { playLevel, solveLevelButton } from './trials.js';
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
  /** The version of the game that the preview was made from. */
  private previewed: Game | undefined;

  constructor(
    private readonly host: Host,
    ownTools: readonly EditorTool[],
  ) {
    const { root, notice } = this;
    const { signal, workspace } = host;
    const editor = new Editor(workspace, (message) => this.notice.show(message));
    const viewport = new Viewport(editor, signal);
    const files = new Files(editor, host.desk, root, (sheet) => this.show(sheet));
    const groups = commandsOf(editor, viewport, files, [...TOOLS, ...ownTools.map(customTool)]);
    const play = { label: 'Play', keys: ['Shift+F2'], run: () => this.play(undefined) };
    const playHere = { label: 'Play from the pointer, and back', keys: ['F2'], run: () => this.play(viewport.pointer) };
    const help = { label: 'Shortcuts', keys: ['?', 'F1'], run: () => showShortcuts(root, this.commands) };
    const worldView = new WorldView(editor, host.desk, (sheet) => this.show(sheet));
    const world = {
      label: 'World',
      keys: ['W'],
      icon: 'M2 3h7v5H2zM9 5h5v8H9zM4 8h5v5H4z',
      run: () => worldView.show(root),
    };
    const close = { label: 'Close the editor', icon: ICONS.close, run: () => this.close() };
    this.editor = editor;
    this.viewport = viewport;
    this.commands = [...Object.values(groups).flat(), world, playHere, play, help];

    const findings = new Findings(host, editor, viewport, () => this.leave(true));
    const caveat = element('span');
    const copy = button({ label: 'Make a copy', onClick: () => editor.attempt(() => files.duplicate()) });
    const banner = element('div', 'fe-banner', caveat, copy);
    const top = element(
      'div',
      'fe-top',
      scenarioList(editor, (name) => this.show(workspace.open(name))),
      ...[[world, ...groups.file], groups.history].map((group) => buttonsFor(editor, group)),
      buttonsFor(editor, groups.view, 'fg-group fe-toggles'),
      snapList(editor),
      element('span', 'fe-tip', element('kbd', '', 'F2'), 'plays from the pointer, and comes back'),
      element(
        'div',
        'fg-group',
        findings.button,
        solveLevelButton(host, editor),
        buttonsFor(editor, [play], 'fe-play'),
      ),
      buttonsFor(editor, [close]),
    );
    addStyle('editor', STYLE);
    root.append(
      top,
      buttonsFor(editor, groups.tools, 'fe-tools'),
      picker(editor),
      element('div', 'fe-middle', banner, viewport.element, findings.element, notice.element),
      element('aside', 'fe-side', layerList(editor), inspector(editor, signal)),
      statusBar(editor, viewport, buttonsFor(editor, [...groups.zoom, help])),
    );
    editor.watch(
      () => [editor.sheet.name, files.caveat, this.giveBack],
      () => {
        setText(caveat, files.caveat);
        banner.hidden = !files.caveat;
        copy.hidden = holdsCode(editor.level) || !(editor.sheet.isLocked || workspace.project.sources);
        if (this.giveBack) setAddress(editor.sheet.name);
      },
    );
    // A list keeps the keys while it has the focus.
    root.addEventListener('change', ({ target }) => target instanceof HTMLSelectElement && viewport.element.focus());
    addEventListener('keydown', (event) => this.onKey(event), { signal });
    addEventListener('keyup', ({ key }) => key === ' ' && this.grab(false), { signal });
    addEventListener('blur', () => this.grab(false), { signal });
    host.onChange(() => this.giveBack && editor.attempt(() => this.followWorkspace()));
  }

  /** Opens the editor on a scenario; by default the one that is being played, or that was left to try it. */
  async open(wanted = ''): Promise<void> {
    const { host, editor } = this;
    const { workspace } = host;
    const isFirst = !editor.sheet;
    await host.desk.sharing.ready;
    if (host.signal.aborted) return;
    const playing = host.world.scenarioData.menu ? playableScenarios(host.world.game)[0] : host.world.scenario;
    const sheet = this.firstOf(wanted, this.isTrying ? editor.sheet.name : playing, host.world.scenario);
    this.previewed = workspace.game;
    editor.reload();
    this.giveBack ??= host.takeOver(this.root);
    this.show(sheet);
    if (wanted && sheet.name !== wanted) this.notice.show(new Error(`There is no scenario "${wanted}"`));
    if (!isFirst) return;
    const unsaved = workspace.unsaved.map(({ name }) => name);
    if (unsaved.length > 0) this.notice.show(`Recovered unsaved work: ${unsaved.join(', ')}`);
    this.getReady();
  }

  /** The first of these scenarios that there is; or else any, or a new one. */
  private firstOf(...wanted: string[]): Sheet {
    const { workspace } = this.host;
    const { names } = workspace;
    const name = [...wanted, ...names].find((choice) => names.includes(choice));
    return name === undefined ? workspace.create('level', { version: 1 }) : workspace.open(name);
  }

  /** Any change may be another tab's or the files', and may have taken the open scenario away. */
  private followWorkspace(): void {
    const { editor } = this;
    const { game, sheets } = editor.workspace;
    editor.solution = undefined;
    if (!sheets.has(editor.sheet) || editor.sheet.isDeleted) this.show(this.firstOf(editor.sheet.name));
    if (game === this.previewed) return;
    this.previewed = game;
    editor.reload();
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
