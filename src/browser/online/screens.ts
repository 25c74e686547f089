import type { Widget } from '../../widgets/menu-data.js';
import type { World } from '../../world/world.js';
import { CODE_LENGTH, CODE_LETTERS } from './code.js';
import { type Screen, Typed } from './lobby.js';
import type { Online } from './online.js';

/** A menu acts inside a tick, and the session's world must not be replaced under that. */
const soon =
  (action: (world: World) => void) =>
  (world: World): void =>
    queueMicrotask(() => action(world));

/** Another player's words are shown as they are, and never read as markup. */
const plain = (text: string): string => text.replaceAll('[', '[[');

function screen(
  online: Online,
  title: string,
  text: Screen['text'],
  exit: string,
  items: () => (Widget | false)[] = () => [],
): Screen {
  const back = soon(() => online.leave());
  return {
    title,
    text,
    back,
    items: () => [...items(), { label: exit, ask: online.present > 1 ? 'Leave the others?' : undefined, run: back }],
  };
}

/** Host or join. */
export function choiceScreen(online: Online): Screen {
  const join = soon((world) => online.join(world.resource(Typed).code));
  return screen(online, 'Play online', undefined, 'Back', () => [
    { label: 'Host a match', run: soon(() => online.host()) },
    { label: 'Join by code', entry: [Typed, 'code'], length: CODE_LENGTH, letters: CODE_LETTERS, run: join },
  ]);
}

export const waitingScreen = (online: Online): Screen => screen(online, 'Play online', 'Connecting…', 'Cancel');

export const failureScreen = (online: Online): Screen =>
  screen(online, 'No connection', plain(online.reason ?? ''), 'Back');

/** Where players gather, before the first match and after each. */
export function roomScreen(online: Online, seats: number): Screen {
  async function copyLink({ page }: World): Promise<void> {
    try {
      await navigator.clipboard.writeText(online.link);
      page.notice = 'The link is copied. Send it to your friends';
    } catch {
      page.notice = 'This browser does not copy. Pass on the code';
    }
  }
  const { isHost, match } = online;
  const text = (): string => {
    const { present, reason } = online;
    const count = isHost ? `${present} of ${seats} players are here` : `${present} players are here`;
    const lines = [
      reason && plain(reason),
      present > 1 ? count : 'Waiting for players…',
      !isHost && 'Waiting for the host…',
    ];
    return lines.filter(Boolean).join('\n');
  };
  return screen(online, `Code ${online.code}`, text, 'Leave', () => [
    isHost && { label: match ? 'Rematch' : 'Start', disabled: online.present < 2, run: soon(() => online.start()) },
    online.present < seats && { label: 'Copy the link', run: soon(copyLink) },
  ]);
}
