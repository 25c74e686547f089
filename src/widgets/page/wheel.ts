import type { PageHost } from '../../world/page-service.js';
import type { World } from '../../world/world.js';
import type { Menus } from '../menus.js';
import { tap } from './shared.js';

/** How far a wheel or trackpad goes for one row, in CSS pixels. */
const ROW = 50;

/** Turns the wheel into presses of `up` and `down`, in a menu that scrolls. */
export function serveWheel(host: PageHost, menusOf: (world: World) => Menus): void {
  let turned = 0;
  host.listen('wheel', ({ deltaY = 0 }) => {
    const view = menusOf(host.session.world).view();
    turned += deltaY;
    if (Math.abs(turned) < ROW) return;
    const row = view && view.allRows > view.rows ? Math.floor(view.selected / view.columns) + Math.sign(turned) : -1;
    if (view && row >= 0 && row < view.allRows) tap(host, turned > 0 ? 'down' : 'up');
    turned = 0;
  });
}
