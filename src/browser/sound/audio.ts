import { Position } from '../../components/bodies/space.js';
import { Music, Sound, SoundAt, SoundLoop, Soundtrack, StopSound } from '../../components/sound/sound.js';
import type { SoundData } from '../../content/content.js';
import { DEVELOPING } from '../../core/developing.js';
import type { Fields, Values } from '../../core/entities/field.js';
import { own } from '../../core/json.js';
import type { EventType } from '../../core/time/event.js';
import type { World } from '../../world/world.js';
import type { Session } from '../session.js';
import { heardFrom } from './placing.js';
import { Speaker } from './speaker.js';
import type { Mix } from './voice.js';
import { keepAwake } from './waking.js';

/** The last tick's events of a type, which the game need not have. */
function sent<F extends Fields>(session: Session, type: EventType<F>): readonly Readonly<Values<F>>[] {
  return session.world.uses(type) ? session.sent(type) : [];
}

/** Plays what a session's world asks for. As it is async, a game plays on without Web Audio. */
export async function addAudio(session: Session, hint: string): Promise<void> {
  const context = new AudioContext();
  const speaker = new Speaker(context);
  const warnings = new Set<string>();
  let lastTick = NaN;

  function warn(warning: string): void {
    if (!warnings.has(warning)) console.warn(warning);
    warnings.add(warning);
  }

  function find(name: string | undefined): SoundData | undefined {
    const sound = name ? own(session.world.content.sounds, name) : undefined;
    if (name && !sound) warn(`There is no sound "${name}"; add it to the content's sounds`);
    return sound;
  }

  function playEffects(world: World): void {
    // Stops come first, so that a tick can begin a sound anew.
    for (const { name, fade } of sent(session, StopSound)) speaker.stop(name ? find(name) : 'all', fade);
    if (session.muted) return;
    // Ten coins taken in one tick would otherwise be ten times as loud.
    const heard = new Map<string, Mix>();
    // A game's own event of this name is played too.
    for (const { name = '', volume = 1, pitch = 1 } of session.sent(Sound))
      if (!heard.has(name)) heard.set(name, { volume, pitch });
    for (const event of sent(session, SoundAt)) {
      const mix = heardFrom(world, event, event);
      if (mix.volume > (heard.get(event.name)?.volume ?? 0)) heard.set(event.name, mix);
    }
    for (const [name, mix] of heard) {
      const sound = find(name);
      if (sound) speaker.play(sound, mix);
    }
  }

  /** Only a change that a tick made is faded. One by a load or a rewind is a cut. */
  function followMusic(world: World): void {
    const { name, fade } = world.uses(Soundtrack) ? world.resource(Soundtrack) : Soundtrack.initial;
    speaker.setMusic(find(name ?? world.scenarioData.music), world.tick === lastTick + 1 ? fade : 0);
    lastTick = world.tick;
  }

  function followLoops(world: World): void {
    const entities = world.uses(SoundLoop) ? world.query(SoundLoop).entities : [];
    speaker.setLoops(
      entities.flatMap((entity) => {
        const loop = world.get(entity, SoundLoop);
        const sound = find(loop.name);
        const mix = world.has(entity, Position) ? heardFrom(world, world.get(entity, Position), loop) : loop;
        return sound && mix.volume > 0 ? [[entity, sound, mix] as const] : [];
      }),
    );
  }

  keepAwake(session, context, hint);
  for (const sound of Object.values(session.world.content.sounds ?? {})) {
    if (!sound.tune) speaker.recordings.load(sound);
  }
  session.on('tick', (world) => {
    if (DEVELOPING && world.uses(Music) && !world.uses(Soundtrack))
      warn('Nothing follows the Music event; add the system "music" to the game\'s systems');
    playEffects(world);
    followMusic(world);
  });
  session.on('frame', (world) => {
    const { muted, paused, volume, musicVolume, effectsVolume } = session;
    const play = world.clock();
    speaker.setLevels({
      master: muted ? 0 : volume,
      music: paused ? 0 : musicVolume,
      effects: effectsVolume,
      // A waterfall goes on while people talk beside it.
      loops: paused || play.paused || play.holds.some((hold) => hold !== 'dialogue') ? 0 : effectsVolume,
    });
    followMusic(world);
    followLoops(world);
  });
}
