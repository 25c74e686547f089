import type { PageHost } from '../../world/page-service.js';
import type { World } from '../../world/world.js';
import { menuItemRect } from '../layout.js';
import type { Menus } from '../menus.js';
import { DONE } from '../prompts.js';

/** Lets a keyboard type into a name entry. Each key reaches the world as a click on its letter, which a replay holds. */
export function serveTyping(host: PageHost, menusOf: (world: World) => Menus): void {
  const { session } = host;
  /** The ids of the letters that wait for their click. */
  const waiting: string[] = [];
  let phase: 'idle' | 'down' | 'up' = 'idle';

  function lettersOf(world: World): (string | undefined)[] {
    const menus = menusOf(world);
    return menus.prompted?.entry ? (menus.view()?.items.map(({ id }) => id) ?? []) : [];
  }

  function pointAt(world: World, id: string): boolean {
    const view = menusOf(world).view();
    const index = lettersOf(world).indexOf(id);
    if (!view || index < 0) return false;
    const { x, y } = menuItemRect(view, index);
    session.controls.pointer = { x: x + 1, y: y + 1 };
    return true;
  }

  session.controls.typing = (key) => {
    const letters = lettersOf(session.world);
    const id = [key, key.toUpperCase()].find((letter) => letters.includes(letter));
    return id !== undefined && waiting.push(id) > 0;
  };

  session.on('tick', (world) => {
    if (phase === 'down') {
      host.hold('pointer', false);
      phase = 'up';
    } else if (waiting.length > 0 && pointAt(world, waiting.shift() as string)) {
      host.hold('pointer', true);
      phase = 'down';
    } else if (phase === 'up') {
      // So that Enter ends the name, and does not repeat its last letter.
      pointAt(world, DONE);
      phase = 'idle';
    }
  });
}
