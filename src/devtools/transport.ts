import { isTyping } from '../browser/input/devices.js';
import type { Frame } from '../render/frame.js';
import type { World } from '../world/world.js';
import type { Host } from './host.js';
import { button, element, ICONS, icon } from './kit/dom.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

/** Pause, single step, restart and speed. */
export function addTransport(host: Host): void {
  const { session, signal } = host;
  const togglePause = (): void => {
    session.paused = !session.paused;
  };
  const step = (): void => {
    session.paused = true;
    if (!host.history.stepForward()) session.step();
  };
  const restart = (): void => {
    host.attempt(() => host.start({ scenario: host.world.scenario }));
  };
  const pause = button({ label: 'Pause', icon: ICONS.pause, tip: 'Pause or resume (P)', onClick: togglePause });
  const speed = element('select', 'fg-button', ...SPEEDS.map((factor) => new Option(`${factor}×`, String(factor))));
  speed.title = speed.ariaLabel = 'Speed';
  speed.addEventListener('change', () => {
    session.speed = Number(speed.value);
  });
  host.layout.transport.append(
    pause,
    button({ label: 'Step', icon: ICONS.step, tip: 'Run one tick (.)', onClick: step }),
    button({ label: 'Restart', icon: ICONS.restart, tip: 'Restart this scenario', onClick: restart }),
    speed,
  );

  // Quitting ends the session, which would take the timeline and unsaved tuning with it.
  host.on('tick', () => {
    if (!session.hasQuit) return;
    session.paused = true;
    host.notify('The game has quit. Restart or rewind it, or resume to let it end.');
  });

  // A scenario fades in from black, in which a pause would show nothing.
  const skipFadeIn = (world: World): void => {
    const fade = world.drawings.find(({ name }) => name === 'fade');
    const isHidden = (): boolean =>
      session.paused && world.scenarioTicks * world.dt < Number(world.params.fade?.seconds);
    const draw = fade?.run;
    if (draw) Object.assign(fade, { run: (frame: Frame) => isHidden() || draw(frame) });
  };
  skipFadeIn(host.world);
  host.on('world', skipFadeIn);

  let shownSpeed = NaN;
  host.on('frame', () => {
    if (shownSpeed !== session.speed) speed.value = String(session.speed);
    shownSpeed = session.speed;
    if (pause.ariaPressed === String(session.paused)) return;
    pause.ariaPressed = String(session.paused);
    pause.replaceChildren(icon(session.paused ? ICONS.play : ICONS.pause));
  });

  const onKey = (event: KeyboardEvent): void => {
    // A key that the game uses comes here prevented, if at all.
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!session.devices.active || isTyping(event)) return;
    if (event.code === 'KeyP' && !event.repeat) togglePause();
    if (event.code === 'Period') step();
  };
  addEventListener('keydown', onKey, { signal });
  // Without the tools there would be no way out of a pause.
  signal.addEventListener('abort', () => Object.assign(session, { paused: Boolean(session.error), speed: 1 }));
}
