import { Tween } from '../../components/looks/tween.js';
import { tweensOf } from '../../rules/tweening.js';
import { defineSystem } from '../../world/definition/system.js';

/** Plays the tweens that `tweensOf(world).start` began, and those that a `Tween` names. Each ends with `TweenEnded`. */
export const tweens = defineSystem({
  name: 'tweens',
  before: ['animation', 'camera', '*'],
  setup(world) {
    const { start, stop, advance } = tweensOf(world);
    const { play, playing } = world.store(Tween);
    const players = world.query(Tween);
    const namesIn = (id: number): string[] => world.textOf(id).match(/[^\s,]+/g) ?? [];

    function followComponents(): void {
      for (const e of players.entities) {
        if (play[e] === playing[e]) continue;
        for (const name of namesIn(playing[e])) stop(e, name);
        for (const name of namesIn(play[e])) start(e, name);
        playing[e] = play[e];
      }
    }

    world.onEnter(() => {
      stop(0);
      followComponents();
    });
    return () => {
      followComponents();
      advance();
    };
  },
});
