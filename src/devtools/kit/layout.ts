import type { Session } from '../../browser/session.js';
import { element } from './dom.js';
import { addStyle, addTheme } from './theme.js';

const CSS = `
.fg-tools { container-type: inline-size; position: relative; width: 100%; height: 100%; min-height: 360px; }
.fg-tools.fg-whole { position: fixed; inset: 0; min-height: 0; }
.fg-grid {
  position: absolute; inset: 0; display: grid;
  grid-template: 'view panel' minmax(0, 1fr) 'bar panel' auto / minmax(0, 1fr) auto;
}
.fg-view { grid-area: view; position: relative; overflow: hidden; }
.fg-overlay { position: absolute; pointer-events: none; }
.fg-bar {
  grid-area: bar; display: flex; flex-wrap: wrap; align-items: center; gap: 6px 10px; padding: 6px 8px;
  background: var(--fg-panel); border-top: 1px solid var(--fg-line);
}
.fg-bar:not(:has(button)) { display: none; }
.fg-group, .fg-dock { display: flex; align-items: center; gap: 4px; }
.fg-dock { flex: 1 1 0; min-width: 0; }
.fg-dock:not(:empty) { flex-basis: 280px; }
.fg-panel {
  grid-area: panel; display: flex; flex-direction: column; width: 304px; min-height: 0;
  background: var(--fg-panel); border-left: 1px solid var(--fg-line);
}
.fg-tabs { display: flex; flex: none; border-bottom: 1px solid var(--fg-line); }
.fg-tabs button {
  flex: 1; height: 34px; padding: 0; border: 0; background: none; cursor: pointer;
  font: 600 12px var(--fg-sans); color: var(--fg-muted);
}
.fg-tabs button:hover { color: var(--fg-text); }
.fg-tabs [aria-selected=true] { color: var(--fg-text); box-shadow: inset 0 -2px var(--fg-accent); }
.fg-page { flex: 1; min-height: 0; overflow: hidden auto; scrollbar-width: thin; }
.fg-extras { flex: none; max-height: 40%; overflow: hidden auto; }
.fg-footer { display: flex; align-items: center; gap: 4px; padding: 6px 8px; border-top: 1px solid var(--fg-line); }
.fg-footer > :first-child { margin-right: auto; font-weight: 400; }
.fg-heading {
  margin: 10px 10px 6px; font: 700 10px var(--fg-sans); letter-spacing: .08em; text-transform: uppercase;
  color: var(--fg-muted);
}
.fg-notice, .fg-error {
  position: absolute; left: 50%; translate: -50%; box-sizing: border-box; max-width: calc(100% - 24px);
  border-radius: 8px; background: #1a1628f2; box-shadow: 0 0 0 1px var(--fg-hover), 0 8px 28px #0009;
  overflow-wrap: anywhere;
}
.fg-notice { bottom: 14px; width: max-content; padding: 8px 14px; pointer-events: none; white-space: pre-line; }
.fg-notice:empty { display: none; }
.fg-theme.fg-warning {
  position: fixed; z-index: 101; top: 52px; left: 50%; translate: -50%; display: flex; align-items: center; gap: 12px;
  padding: 8px 8px 8px 14px; border-radius: 8px; color: var(--fg-bad); box-shadow: 0 0 0 1px, 0 8px 28px #0009;
}
.fg-error {
  top: 12px; width: 620px; max-height: calc(100% - 24px); padding: 12px 14px; display: flex; flex-direction: column;
  gap: 10px; border-top: 3px solid var(--fg-bad);
}
.fg-error strong { font-size: 14px; white-space: pre-line; }
.fg-error pre { margin: 0; min-height: 0; overflow: auto; font: 11px/1.5 var(--fg-mono); color: var(--fg-muted); }
@container (width < 720px) {
  .fg-grid { grid-template: 'view' minmax(0, 1fr) 'bar' auto 'panel' auto / minmax(0, 1fr); }
  .fg-grid:has(> .fg-panel:not([hidden])) { grid-template-rows: minmax(0, 1fr) auto minmax(0, 1fr); }
  .fg-panel { width: auto; border-left: 0; border-top: 1px solid var(--fg-line); }
  .fg-dock:not(:empty) { order: 1; flex-basis: 100%; }
  .fg-bar .fg-group:last-child { margin-left: auto; }
}
`;

/** The tools' frame. It takes the game's place on the page and holds the game, until the signal aborts. */
export class Layout {
  /** Holds the game, and whatever floats over it. */
  readonly view = element('div', 'fg-view');
  /** The bar under the game has these three parts, from left to right. */
  readonly transport = element('div', 'fg-group');
  readonly dock = element('div', 'fg-dock');
  readonly buttons = element('div', 'fg-group');
  readonly panel = element('aside', 'fg-panel');

  constructor(session: Session, signal: AbortSignal) {
    const { stage } = session.display;
    const { cssText, position } = stage.style;
    const bar = element('div', 'fg-bar', this.transport, this.dock, this.buttons);
    const root = element('div', 'fg-theme fg-tools', element('div', 'fg-grid', this.view, bar, this.panel));
    addTheme();
    addStyle('layout', CSS);
    this.panel.ariaLabel = 'Dev tools';
    root.classList.toggle('fg-whole', position === 'fixed');
    stage.replaceWith(root);
    stage.style.cssText = 'position:absolute;inset:0';
    this.view.append(stage);
    signal.addEventListener('abort', () => {
      stage.style.cssText = cssText;
      root.replaceWith(stage);
    });
  }
}
