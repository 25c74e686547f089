import type { SoundData } from '../content/content.js';
import { own } from '../core/json.js';
import type { Session } from './session.js';
import { Speaker } from './speaker.js';

/** Browsers let sound start, or start again, only from within one of these. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend', 'focus', 'visibilitychange'];

/** Plays a session's `Sound` events and its scenario's music. As it is async, a game plays on without Web Audio. */
export async function addAudio(session: Session): Promise<void> {
  const { signal } = session;
  const context = new AudioContext();
  const speaker = new Speaker(context);
  const missing = new Set<string>();

  function find(name: string | undefined): SoundData | undefined {
    const sound = name ? own(session.world.content.sounds, name) : undefined;
    if (name && !sound && !missing.has(name)) {
      missing.add(name);
      console.warn(`There is no sound "${name}"; add it to the content's sounds`);
    }
    return sound;
  }

  /** A call, another app or a locked screen may suspend the context at any time, so this never stops listening. */
  function wake(): void {
    if (document.hidden) context.suspend();
    else if (context.state !== 'running') context.resume();
  }

  wake();
  for (const type of GESTURES) addEventListener(type, wake, { signal, capture: true });
  for (const sound of Object.values(session.world.content.sounds ?? {})) if (!sound.tune) speaker.load(sound);

  session.on('tick', (world) => {
    const events = world.schedule.queues.find(({ type }) => type.name === 'sound')?.list ?? [];
    if (events.length === 0 || session.muted) return;
    // Ten coins taken in one tick would otherwise be ten times as loud.
    const heard = new Set<unknown>();
    for (const { name, volume = 1, pitch = 1 } of events) {
      const sound = heard.has(name) ? undefined : find(name as string);
      heard.add(name);
      if (sound) speaker.play(sound, volume as number, pitch as number);
    }
  });
  session.on('frame', (world) => {
    speaker.setLevels(session.muted ? 0 : session.volume, session.paused ? 0 : 1);
    speaker.loop(find(world.scenarioData.music));
  });
  signal.addEventListener('abort', () => {
    speaker.loop(undefined);
    context.close();
  });
}
