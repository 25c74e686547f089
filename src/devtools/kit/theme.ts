/** The tools' colours, for canvases. In CSS each is a variable, such as `--fg-accent`, inside any `.fg-theme`. */
export const COLOURS = {
  back: '#110e1b',
  panel: '#1a1628',
  raised: '#272139',
  hover: '#342c4c',
  line: '#2f2845',
  text: '#eee9f7',
  muted: '#a69dc0',
  accent: '#ff9a47',
  cool: '#7fe3d8',
  bad: '#ff7085',
} as const;

const THEME = `
.fg-theme {
  ${Object.entries(COLOURS)
    .map(([name, colour]) => `--fg-${name}: ${colour};`)
    .join('')}
  --fg-sans: system-ui, 'Segoe UI', 'Liberation Sans', sans-serif;
  --fg-mono: ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace;
  --tp-base-background-color: var(--fg-panel);
  --tp-base-border-radius: 0;
  --tp-base-font-family: var(--fg-sans);
  --tp-base-shadow-color: transparent;
  --tp-blade-border-radius: 4px;
  --tp-blade-value-width: 150px;
  --tp-button-background-color: var(--fg-raised);
  --tp-button-background-color-active: var(--fg-hover);
  --tp-button-background-color-focus: var(--fg-hover);
  --tp-button-background-color-hover: var(--fg-hover);
  --tp-button-foreground-color: var(--fg-text);
  --tp-container-background-color: #221d34;
  --tp-container-background-color-active: var(--fg-hover);
  --tp-container-background-color-focus: var(--fg-raised);
  --tp-container-background-color-hover: var(--fg-hover);
  --tp-container-foreground-color: var(--fg-text);
  --tp-container-horizontal-padding: 6px;
  --tp-container-unit-size: 21px;
  --tp-groove-foreground-color: var(--fg-line);
  --tp-input-background-color: var(--fg-back);
  --tp-input-background-color-active: var(--fg-hover);
  --tp-input-background-color-focus: var(--fg-hover);
  --tp-input-background-color-hover: var(--fg-raised);
  --tp-input-foreground-color: var(--fg-text);
  --tp-label-foreground-color: var(--fg-muted);
  --tp-monitor-background-color: transparent;
  --tp-monitor-foreground-color: var(--fg-cool);
  color: var(--fg-text); background: var(--fg-back); color-scheme: dark; accent-color: var(--fg-accent);
  font: 12px/1.4 var(--fg-sans); scrollbar-width: thin; scrollbar-color: var(--fg-hover) transparent;
}
.fg-theme [hidden] { display: none !important; }
.fg-button {
  display: inline-flex; align-items: center; justify-content: center; gap: 6px; flex: none; box-sizing: border-box;
  height: 26px; min-width: 26px; padding: 0 10px; border: 0; border-radius: 5px; cursor: pointer;
  font: 600 12px var(--fg-sans); color: var(--fg-text); background: var(--fg-raised); white-space: nowrap;
}
.fg-button:has(> svg:only-child) { padding: 0; }
select.fg-button { padding: 0 2px 0 4px; }
.fg-button:hover { background: var(--fg-hover); }
.fg-button:focus-visible { outline: 2px solid var(--fg-cool); outline-offset: -1px; }
.fg-button:is(.fg-primary, [aria-pressed=true]) { background: var(--fg-accent); color: #2a1405; }
.fg-button:disabled { background: var(--fg-raised); color: var(--fg-muted); opacity: .55; cursor: default; }
.fg-button svg {
  width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 1.6;
  stroke-linecap: round; stroke-linejoin: round;
}
.fg-theme .fg-bad { color: var(--fg-bad); }
.fg-hint { margin: 6px 8px; color: var(--fg-muted); font: 12px/1.45 var(--fg-sans); }
.fg-theme .tp-rotv { font-size: 12px; }
.fg-theme .tp-lblv { position: relative; }
.fg-theme .tp-lblv_l { padding-right: 6px; white-space: nowrap; text-overflow: ellipsis; }
.fg-theme .tp-lblv_l small { margin-left: 4px; font-size: 10px; opacity: .65; }
.fg-theme .tp-txtv-num .tp-txtv_i { font: 11px var(--fg-mono); }
.fg-theme .tp-sldv_t::before { background: var(--fg-hover); }
.fg-theme .tp-sldv_k::before { background: #8d80b8; }
.fg-theme .tp-sldv_k::after, .fg-theme .tp-sldv_t:is(:hover, :focus) .tp-sldv_k::after {
  background: #d9d1f0; border-radius: 50%;
}
.fg-theme .tp-fldv_t { font-weight: 600; }
.fg-theme .tp-fldv > .tp-fldv_b > .tp-fldv_m {
  width: 5px; height: 5px; right: 12px; border: solid var(--fg-text); border-width: 0 1.5px 1.5px 0; border-radius: 0;
  background: none; transform: rotate(-45deg);
}
.fg-theme .tp-fldv.tp-fldv-expanded > .tp-fldv_b > .tp-fldv_m { transform: translateY(-2px) rotate(45deg); }
.fg-theme .tp-fldv .tp-fldv > .tp-fldv_b:not(:hover) { background: none; }
.fg-theme .tp-ckbv_w { box-shadow: inset 0 0 0 1px var(--fg-hover); }
.fg-theme .fg-changed .tp-lblv_l { color: var(--fg-accent); }
.fg-theme .fg-changed .tp-sldv_k::before, .fg-theme .fg-changed .tp-sldv_t .tp-sldv_k::after {
  background: var(--fg-accent);
}
.fg-theme .tp-fldv:is(.fg-holds-change, :has(.fg-changed)) > .tp-fldv_b .tp-fldv_t::after {
  content: ' •'; color: var(--fg-accent);
}
.fg-theme .fg-current > .tp-fldv_b { color: var(--fg-cool); box-shadow: inset 3px 0 var(--fg-cool); }
.fg-undo {
  display: none; flex: none; width: 18px; height: 18px; margin-right: 4px; padding: 2px; border: 0; cursor: pointer;
  background: none; color: var(--fg-accent);
}
.fg-undo svg { display: block; fill: none; stroke: currentColor; stroke-width: 1.8; stroke-linecap: round; }
.fg-changed > .fg-undo { display: block; }
`;

/** Adds a style sheet to the page, once for each name. */
export function addStyle(name: string, css: string): void {
  if (document.querySelector(`style[data-foxglow="${name}"]`)) return;
  const style = document.head.appendChild(document.createElement('style'));
  style.dataset.foxglow = name;
  style.textContent = css;
}

/** Makes the class `fg-theme` available, which styles buttons and Tweakpane inside it. */
export function addTheme(): void {
  addStyle('theme', THEME);
}
