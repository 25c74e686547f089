import { defineEvent } from '../../core/time/event.js';
import { type PageHost, served } from '../../world/page-service.js';
import { tap } from './shared.js';

function servePausing(host: PageHost): void {
  host.addPauseButton();
  host.session.on('world', ({ page }) => Object.assign(page.keyNames, { 'Touch:cancel': 'II' }));
  // A phone that changes to another app may send only the second.
  for (const type of ['blur', 'visibilitychange'])
    host.listen(type, () => host.session.pauseOnBlur && host.session.isLive && tap(host, 'pause'));
}

/** The pause menu opened. A page gives a game that uses this a pause button, and presses `pause` when it loses the focus. */
export const Paused = served(defineEvent('paused', {}, { cosmetic: true }), servePausing);
