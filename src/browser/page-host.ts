import type { PageHost } from '../world/page-service.js';
import { addPauseButton } from './input/touch.js';
import type { Session } from './session.js';

/** The browser, as the services that a game brings may use it. */
export function pageHost(session: Session): PageHost {
  const { controls, signal } = session;
  const { stage } = session.display;
  return {
    session,
    storage: () => localStorage,
    listen: (type, listener) => addEventListener(type, listener as EventListener, { signal }),
    hold: (action, isHeld) => controls.answer(action, isHeld),
    warn: console.warn,
    isFullScreen: () => document.fullscreenElement === stage,
    setFullScreen: async (isOn) => (isOn ? stage.requestFullscreen() : document.exitFullscreen()),
    addPauseButton: () => addPauseButton(session),
  };
}
