import type { Online } from '../browser/online/online.js';
import type { Session } from '../browser/session.js';
import { badLink } from '../net/bad-link.js';
import type { Control } from './control.js';
import { element } from './kit/dom.js';
import { Form } from './kit/form.js';
import { Layout } from './kit/layout.js';

const REFRESH_MS = 250;

/** The only tool while a session is online, since tuning or rewinding one peer would put the match out of step. */
export function addNetworkPanel(session: Session, online: Online, signal: AbortSignal): void {
  const layout = new Layout(session, signal);
  const form = new Form(element('div', 'fg-page'), console.warn);
  const link = badLink();
  const faults = { delay: 0, jitter: 0, loss: 0 };
  let deepest = 0;
  let shownAt = 0;

  const { carry } = online;
  online.carry = (arrive) => {
    const { delay, jitter, loss } = faults;
    Object.assign(link.faults, { latency: [delay, delay + jitter], loss: loss / 100 });
    link.carry(arrive);
    link.pass(0);
  };

  const show = (label: string, get: () => string): Control =>
    form.add(form.root, { label, name: `match.${label}`, get });
  const tune = (key: keyof typeof faults, max: number, unit: string, doc: string): Control =>
    form.add(form.root, {
      ...{ label: key, name: `link.${key}`, range: [0, max] as const, step: 1, unit, doc },
      get: () => faults[key],
      set: (value) => Object.assign(faults, { [key]: value }),
    });
  form.note('Match', 'heading');
  show('status', () => online.match?.status ?? 'in the lobby');
  show('ping', () => `${online.match?.ping ?? 0} ms`);
  show('rollback', () => `${deepest} ticks`);
  show('confirmed', () => `${online.match?.confirmed ?? 0} of ${online.match?.world.tick ?? 0}`);
  show('desync', () => {
    const { tick, player } = online.match?.desync ?? {};
    return tick === undefined ? 'none' : `tick ${tick}, player ${player}`;
  });
  show('differs in', () => online.match?.desync?.parts.join(', ') ?? '');
  form.note("This window's link", 'heading');
  tune('delay', 300, 'ms', 'Added to each packet, in and out');
  tune('jitter', 100, 'ms', 'At most this much more, by chance');
  tune('loss', 50, '%', 'Of packets, in and out');
  form.note('The other tools come back when you leave: a change to one peer would put the match out of step.');
  layout.panel.append(form.container);

  const listeners = [
    session.on('tick', ({ dt }) => {
      link.pass(dt * 1000);
      deepest = Math.max(deepest, online.match?.rollback ?? 0);
    }),
    session.on('frame', () => {
      if (performance.now() - shownAt < REFRESH_MS) return;
      form.refresh();
      shownAt = performance.now();
      deepest = 0;
    }),
  ];
  signal.addEventListener('abort', () => {
    for (const stop of listeners) stop();
    online.carry = carry;
    form.clear();
  });
}
