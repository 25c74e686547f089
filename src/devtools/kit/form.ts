import type { ContainerApi, FolderApi } from '@tweakpane/core';
import { Pane } from 'tweakpane';
import { Control, type ControlOptions } from '../control.js';
import { element } from './dom.js';

/** Where a form puts a control: the form's pane, or one of its folders. */
export type Section = ContainerApi & { readonly element: HTMLElement };

/** A Tweakpane pane whose controls read and write through functions. It remembers open folders when it is rebuilt. */
export class Form {
  private pane: Pane | undefined;
  private refreshers: (() => void)[] = [];
  private readonly open = new Map<string, boolean>();

  constructor(
    readonly container: HTMLElement,
    /** Shows what is wrong with typed text. */
    private readonly notify: (problem: Error) => void,
  ) {}

  /** The pane at the end of the container. */
  get root(): Section {
    this.pane ??= new Pane({ container: this.container });
    return this.pane;
  }

  add(section: Section, options: ControlOptions): Control {
    const control = new Control(section, options, this.notify);
    this.onRefresh(() => control.refresh());
    return control;
  }

  /** Adds a folder, which `fill` fills when it is first opened. `key` is what its state is remembered by. */
  folder(
    section: Section,
    title: string,
    key: string,
    expanded: boolean,
    fill: (folder: FolderApi) => void,
  ): FolderApi {
    const folder = section.addFolder({ title, expanded: this.open.get(key) ?? expanded });
    let filled = false;
    const ensureFilled = (): void => {
      if (filled) return;
      filled = true;
      fill(folder);
    };
    folder.element.dataset.folder = key;
    // Tweakpane measures the content on the click, so it must be there before.
    folder.element.firstElementChild?.addEventListener('click', ensureFilled, true);
    folder.on('fold', (event) => this.open.set(key, event.expanded));
    if (folder.expanded) ensureFilled();
    return folder;
  }

  /** Adds a line of text to the pane, as a hint or as a heading. */
  note(text: string, kind: 'hint' | 'heading' = 'hint'): HTMLElement {
    const note = element('p', `fg-${kind}`, text);
    const place = this.root.addBlade({ view: 'separator' }).element;
    place.replaceChildren(note);
    return note;
  }

  onRefresh(refresh: () => void): void {
    this.refreshers.push(refresh);
  }

  /** Brings every control up to date. */
  refresh(): void {
    for (const refresh of this.refreshers) refresh();
  }

  clear(): void {
    this.pane?.dispose();
    this.pane = undefined;
    this.refreshers = [];
  }
}
