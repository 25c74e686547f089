import { Rumble } from '../../components/sound/sound.js';
import { clamp } from '../../core/math.js';
import type { Session } from '../session.js';

/** Passes a session's `Rumble` events to the gamepads that have motors. */
export function addRumble(session: Session): void {
  session.on('tick', (world) => {
    if (!world.uses(Rumble) || !(session.rumble > 0)) return;
    for (const { player, seconds, strong, weak } of session.sent(Rumble)) {
      const effect = {
        duration: Math.max(seconds, 0) * 1000,
        strongMagnitude: clamp(strong * session.rumble, 0, 1),
        weakMagnitude: clamp(weak * session.rumble, 0, 1),
      };
      session.devices.gamepads.seated.forEach((pad, seat) => {
        // A browser refuses in a hidden tab, and for a gamepad that has just been unplugged.
        if (player === 0 || player === (session.online?.running?.me ?? seat + 1))
          pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
      });
    }
  });
}
