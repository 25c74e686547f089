import { download } from '../../browser/download.js';
import type { Host } from '../host.js';
import { button } from '../kit/dom.js';
import { addGhostTrail } from './ghost-trail.js';
import { addScrubber } from './scrubber.js';
import { addSolveButton } from './solve-button.js';

const DOWNLOAD_ICON = 'M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10';

/** Adds the scrubber, the ghost trail, the solver's button and the replay's. */
export function addTimeline(host: Host): void {
  const { history } = host;
  // A system that throws leaves its tick half done. Going back to its start lets the author tune and try again.
  host.on('error', () => history.isInPast && history.seek(host.world.tick));

  const downloadReplay = (): void => {
    host.attempt(() => download(`${host.world.game.name}.replay.json`, history.replay()));
  };
  addScrubber(host);
  addGhostTrail(host);
  addSolveButton(host);
  host.layout.dock.append(button({ label: 'Download the replay', icon: DOWNLOAD_ICON, onClick: downloadReplay }));
  host.errorActions.append(button({ label: 'Download the replay that leads here', onClick: downloadReplay }));
}
