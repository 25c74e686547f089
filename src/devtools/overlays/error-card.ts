import type { Host } from '../host.js';
import { button, element } from '../kit/dom.js';

const MOST_CALLS = 5;

/** The calls that led to an error. Their line numbers are those of compiled code, so they are left to the console. */
function traceOf(error: Error): string {
  const { stack = '' } = error.cause instanceof Error ? error.cause : error;
  const place = /(\?[^:]*)?:\d+:\d+(?=\)?$)/;
  const calls = stack
    .split('\n')
    .filter((line) => place.test(line))
    .map((line) => line.trim().replace(place, '').replace(`${location.origin}/`, ''));
  return [...calls.slice(0, MOST_CALLS), "The browser's console has the exact lines."].join('\n');
}

/** Shows what a system threw, over the paused game, until the game goes on or its code is reloaded. */
export function addErrorCard(host: Host): void {
  const { session, errorActions } = host;
  const message = element('strong');
  const trace = element('pre');
  const card = element('div', 'fg-error', message, trace, errorActions);
  const resume = (): void => {
    session.error = undefined;
    session.paused = false;
  };
  const show = (error: Error): void => {
    console.error(error);
    message.textContent = error.message;
    trace.textContent = traceOf(error);
    host.layout.view.append(card);
  };
  card.role = 'alert';
  errorActions.append(
    button({ label: 'Resume', tip: 'Try the next tick', primary: true, onClick: resume }),
    button({ label: 'Close', tip: 'Stay paused and look around', onClick: () => card.remove() }),
  );
  if (session.error) show(session.error);
  host.on('error', show);
  host.on('frame', () => session.error || card.remove());
}
