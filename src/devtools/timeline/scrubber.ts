import { isTyping } from '../../browser/input/devices.js';
import type { Host } from '../host.js';
import { element, setText } from '../kit/dom.js';
import { addStyle } from '../kit/theme.js';

const CSS = `
.fg-scrubber {
  flex: 1; min-width: 40px; height: 26px; margin: 0 2px; appearance: none; background: none; cursor: ew-resize;
  outline: none;
}
.fg-scrubber::-webkit-slider-runnable-track { height: 6px; border-radius: 3px; background: var(--track); }
.fg-scrubber::-moz-range-track { height: 6px; border-radius: 3px; background: var(--track); }
.fg-scrubber { --track: linear-gradient(90deg, #8d80b8 var(--played), var(--fg-cool) var(--played)); }
.fg-scrubber::-webkit-slider-thumb {
  appearance: none; width: 8px; height: 18px; margin-top: -6px; border-radius: 3px; background: var(--fg-text);
}
.fg-scrubber::-moz-range-thumb { width: 8px; height: 18px; border: 0; border-radius: 3px; background: var(--fg-text); }
.fg-scrubber:focus-visible { outline: 2px solid var(--fg-cool); border-radius: 5px; }
.fg-clock { flex: none; width: 7ch; margin-right: 4px; font: 11px var(--fg-mono); color: var(--fg-muted); text-align: right; }
.fg-clock.fg-past { color: var(--fg-cool); }
`;

/** The slider that goes back in time. The comma key goes back one tick. */
export function addScrubber(host: Host): void {
  const { session, signal } = host;
  const slider = element('input', 'fg-scrubber');
  const time = element('output', 'fg-clock');
  Object.assign(slider, { type: 'range', ariaLabel: 'Timeline', title: 'Drag to rewind; play resumes from there (,)' });
  addStyle('scrubber', CSS);
  host.layout.dock.append(slider, time);

  function seek(tick: number): void {
    session.paused = true;
    session.error = undefined;
    host.attempt(() => host.history.seek(tick));
  }

  slider.addEventListener('pointerdown', () => {
    session.paused = true;
  });
  slider.addEventListener('input', () => seek(slider.valueAsNumber));
  addEventListener(
    'keydown',
    (event) => {
      const isFree = !event.defaultPrevented && !event.ctrlKey && !event.metaKey && session.devices.active;
      if (event.code === 'Comma' && isFree && !isTyping(event)) seek(host.world.tick - 1);
    },
    { signal },
  );

  let shown = '';
  host.on('frame', ({ tick, dt }) => {
    const { first, last, isInPast } = host.history;
    const state = `${first} ${tick} ${last}`;
    if (state === shown) return;
    shown = state;
    Object.assign(slider, { min: first, max: last, value: tick });
    slider.style.setProperty('--played', `${last > first ? (100 * (tick - first)) / (last - first) : 100}%`);
    time.classList.toggle('fg-past', isInPast);
    setText(time, isInPast ? `−${((last - tick) * dt).toFixed(1)} s` : `${Math.floor(tick * dt)} s`);
  });
}
