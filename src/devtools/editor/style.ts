export const STYLE = `
.fe-editor {
  position: absolute; inset: 0; display: grid; background: var(--fg-panel); user-select: none;
  grid-template: 'top top top top' auto 'tools picker middle side' minmax(0, 1fr) 'status status status status' auto
    / auto 202px minmax(0, 1fr) 264px;
  --tp-blade-value-width: 140px;
}
.fe-editor * { box-sizing: border-box; }
.fe-editor kbd {
  min-width: 0; height: auto; padding: 1px 5px; border: 1px solid var(--fg-hover); border-radius: 4px; box-shadow: none;
  background: var(--fg-back); color: var(--fg-text); font: 11px var(--fg-mono); white-space: nowrap;
}
.fe-top, .fe-status { display: flex; align-items: center; gap: 6px 14px; height: auto; padding: 7px 8px; }
.fe-top { grid-area: top; flex-wrap: wrap; border-bottom: 1px solid var(--fg-line); }
.fe-editor select.fe-scenarios { width: 172px; margin-right: -10px; padding-left: 8px; text-overflow: ellipsis; }
.fe-editor .fe-toggles [aria-pressed=true] { background: #7fe3d826; color: var(--fg-cool); }
.fe-tip { flex: 1 1 0; overflow: hidden; color: var(--fg-muted); text-align: right; white-space: nowrap; }
.fe-tip kbd { margin-right: 6px; }
.fe-play .fg-button:not(:disabled) { padding: 0 16px; background: var(--fg-cool); color: #06231f; }
.fe-status { grid-area: status; padding: 3px 8px 3px 12px; border-top: 1px solid var(--fg-line); white-space: pre; }
.fe-status > span { flex: 1; overflow: hidden; color: var(--fg-muted); text-overflow: ellipsis; }
.fe-status output { color: var(--fg-muted); font: 11px var(--fg-mono); }
.fe-status .fg-button { height: 22px; }
.fe-tools {
  grid-area: tools; display: flex; flex-direction: column; gap: 2px; padding: 6px 5px; overflow: hidden auto;
  border-right: 1px solid var(--fg-line);
}
.fe-tools .fg-button { position: relative; width: 36px; height: 34px; }
.fe-tools .fg-button:not(:hover, [aria-pressed=true]) { background: none; }
.fe-tools .fg-button svg { width: 18px; height: 18px; stroke-width: 1.3; }
.fe-tools [data-key]::after { content: attr(data-key); position: absolute; right: 2px; bottom: 1px; font-size: 8px; opacity: .6; }
.fe-tools :is(:nth-child(7), :nth-child(12)).fg-button { margin-top: 11px; }
.fe-tools :is(:nth-child(7), :nth-child(12)).fg-button::before {
  content: ''; position: absolute; inset: -7px 4px auto; border-top: 1px solid var(--fg-hover);
}
.fe-picker { grid-area: picker; display: flex; flex-direction: column; min-height: 0; border-right: 1px solid var(--fg-line); }
.fe-input {
  height: 26px; min-width: 0; padding: 0 8px; border: 1px solid var(--fg-line); border-radius: 5px;
  background: var(--fg-back); color: var(--fg-text); font: inherit;
}
.fe-input:focus { outline: 1px solid var(--fg-cool); }
.fe-picker > .fe-input { flex: none; margin: 8px 7px 4px; }
.fe-pictures {
  flex: 1; display: grid; grid-template-columns: repeat(4, 44px); gap: 2px; align-content: start; padding: 4px 0 8px 7px;
  overflow: hidden auto; scrollbar-width: thin;
}
.fe-pictures.fe-named { grid-template-columns: repeat(3, 59px); }
.fe-pictures p { grid-column: 1 / -1; }
.fe-pictures button { padding: 2px; border: 0; border-radius: 4px; background: var(--fg-raised); color: var(--fg-muted); cursor: pointer; }
.fe-pictures button:hover { background: #4a4069; color: var(--fg-text); }
.fe-pictures [aria-pressed=true] { box-shadow: 0 0 0 2px var(--fg-accent); color: var(--fg-text); position: relative; }
.fe-pictures i { display: grid; place-items: center; height: 40px; font-style: normal; }
.fe-pictures button > span { display: block; overflow: hidden; font: 10px/14px var(--fg-sans); text-overflow: ellipsis; white-space: nowrap; }
.fe-unseen { width: 30px; border: 1px dashed; border-radius: 3px; color: var(--fg-cool); font: 10px/28px var(--fg-mono); overflow: hidden; }
.fe-chosen { height: 30px; padding: 6px 10px; overflow: hidden; border-top: 1px solid var(--fg-line); font-weight: 600; }
.fe-middle { grid-area: middle; position: relative; display: flex; flex-direction: column; min-width: 0; }
.fe-banner { display: flex; align-items: center; gap: 10px; min-height: 34px; padding: 4px 6px 4px 12px; background: #3b2a1c; color: #ffd9b3; }
.fe-banner span { flex: 1; overflow-wrap: anywhere; }
.fe-viewport { flex: 1; position: relative; overflow: hidden; background: var(--fg-back); outline: 0; touch-action: none; }
.fe-viewport canvas { position: absolute; top: 0; left: 0; transform-origin: 0 0; }
.fe-viewport canvas:not(.fe-scene) { width: 100%; height: 100%; }
.fe-findings { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
.fe-findings section {
  position: absolute; bottom: 8px; left: 8px; max-width: calc(100% - 16px); padding: 4px; border: 1px solid var(--fg-line);
  border-radius: 6px; background: #1a1628ee; pointer-events: auto;
}
.fe-findings header { display: flex; align-items: center; justify-content: space-between; gap: 8px; padding-left: 8px; }
.fe-findings section > div { display: grid; max-height: 112px; overflow: hidden auto; scrollbar-width: thin; }
.fe-findings section .fg-button:not(:hover) { background: none; }
.fe-findings section > div .fg-button { justify-content: start; color: var(--mark); }
.fe-trap { --mark: var(--fg-bad); }
.fe-unreached { --mark: #ffd840; }
.fe-editor .fe-marks .fg-button:not(:disabled) {
  position: absolute; left: calc((var(--x) - var(--left)) * var(--zoom)); top: calc((var(--y) - var(--top)) * var(--zoom));
  height: 20px; translate: -50% calc(-100% - 7px); background: var(--mark); color: var(--fg-back); pointer-events: auto;
}
.fe-marks .fg-button::after { content: ''; position: absolute; top: 100%; border: 6px solid transparent; border-top-color: var(--mark); }
.fe-side { grid-area: side; display: flex; flex-direction: column; min-height: 0; border-left: 1px solid var(--fg-line); }
.fe-side section { flex: none; border-bottom: 1px solid var(--fg-line); }
.fe-layers { max-height: 26vh; padding: 0 6px; overflow: hidden auto; scrollbar-width: thin; }
.fe-layers > div { display: flex; border-radius: 5px; }
.fe-layers > div:hover { background: var(--fg-raised); }
.fe-layers > div:has([aria-pressed=true]) { background: var(--fg-hover); box-shadow: inset 2px 0 var(--fg-accent); }
.fe-layers .fg-button { background: none; color: var(--fg-muted); }
.fe-layers .fg-button svg { stroke-width: 1.2; }
.fe-layer {
  flex: 1; display: flex; align-items: center; gap: 6px; min-width: 0; padding: 0 8px 0 4px; border: 0; background: none;
  color: inherit; font: inherit; text-align: left; white-space: nowrap; cursor: pointer;
}
.fe-layer span { flex: 1; overflow: hidden; text-overflow: ellipsis; }
.fe-layer small { color: var(--fg-muted); font-size: 10px; }
.fe-hidden .fe-layer { opacity: .5; }
.fe-row { display: flex; gap: 4px; padding: 8px; }
.fe-row :last-child.fg-button { margin-left: auto; }
.fe-inspector { flex: 1; overflow: hidden auto; scrollbar-width: thin; }
.fe-field { display: grid; grid-template-columns: 100px 1fr; align-items: center; margin: 6px 0; }
.fe-field > span { color: var(--fg-muted); }
.fe-anchors { display: grid; grid-template-columns: repeat(3, 22px); gap: 2px; }
.fe-shortcuts { columns: 3 210px; column-gap: 28px; width: 720px; max-width: 100%; }
.fe-shortcuts div { display: flex; align-items: center; gap: 4px; padding: 3px 0; break-inside: avoid; }
.fe-shortcuts span { flex: 1; color: var(--fg-muted); }
@media (width < 1000px) {
  .fe-editor { grid-template-columns: auto 110px minmax(0, 1fr) 220px; --tp-blade-value-width: 110px; }
  .fe-pictures, .fe-pictures.fe-named { grid-template-columns: repeat(2, 44px); }
}
`;
