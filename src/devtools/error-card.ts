import { button, element } from './dom.js';
import type { Host } from './host.js';

/** The lines of a stack trace, without the dev server's address and cache stamps. */
function traceOf(error: Error): string {
  const { stack = '' } = error.cause instanceof Error ? error.cause : error;
  const lines = stack.split('\n').filter((line) => /:\d+:\d+\)?$/.test(line));
  const tidy = (line: string): string =>
    line
      .trim()
      .replaceAll(`${location.origin}/`, '')
      .replace(/\?[tv]=\w+/, '');
  return lines.slice(0, 6).map(tidy).join('\n');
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
