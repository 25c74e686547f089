import type { Session } from '../session.js';

/** Browsers let sound start, or start again, only from within one of these. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'focus', 'visibilitychange'];

/**
 * Keeps an audio context running while the page is shown. Not every browser takes a gamepad's button for a gesture, so
 * a player who uses one is shown the hint until there is sound.
 */
export function keepAwake(session: Session, context: AudioContext, hintText: string): void {
  const { signal } = session;
  const hint = document.createElement('div');
  hint.role = 'status';
  hint.textContent = hintText;
  hint.style.cssText =
    'position:absolute;inset:12px 0 auto;margin:auto;width:fit-content;padding:6px 12px;border-radius:6px;' +
    'pointer-events:none;background:#14121fdd;color:#fff;font:14px system-ui,sans-serif';

  /** A call, another app or a locked screen may suspend the context at any time, so this never stops listening. */
  function wake(): void {
    // A request that the browser holds back is rejected when the game stops.
    if (document.hidden || context.state !== 'running')
      context[document.hidden ? 'suspend' : 'resume']().catch(() => {});
  }

  wake();
  for (const type of GESTURES) addEventListener(type, wake, { signal, capture: true });
  session.on('frame', () => {
    const { isInUse } = session.devices.gamepads;
    if (context.state === 'running' || session.muted) hint.remove();
    else if (isInUse) {
      wake();
      if (!hint.isConnected) session.display.stage.append(hint);
    }
  });
  signal.addEventListener('abort', () => {
    hint.remove();
    context.close();
  });
}
