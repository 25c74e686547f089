import type { PageHost } from '../../world/page-service.js';

/** How long a notice stays, in seconds. */
const NOTICE_SECONDS = 2.5;

/** Presses and releases an action. */
export function tap(host: PageHost, action: string): void {
  host.hold(action, true);
  host.hold(action, false);
}

/** Gives the function that shows a notice for a while. */
export function notifier({ session }: PageHost): (notice: string) => void {
  let shown = '';
  let secondsLeft = 0;
  session.on('tick', ({ page, dt }) => {
    secondsLeft -= dt;
    if (secondsLeft <= 0 && page.notice === shown) page.notice = '';
  });
  return (notice) => {
    session.world.page.notice = shown = notice;
    secondsLeft = NOTICE_SECONDS;
  };
}
