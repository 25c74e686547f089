import {
  automaton,
  automatonWith,
  Camera,
  Curtain,
  createWorld,
  defineCondition,
  defineGame,
  defineStep,
  Energy,
  Intent,
  Mind,
  Position,
  replaceSystem,
  restartScenario,
  SaveRequest,
  ScriptEnded,
  Soundtrack,
  Sprite,
  scriptsWith,
} from 'foxglow';
import { describe, expect, test } from 'vitest';
import { running, story, storyGame, watch } from './scene.js';

const count = [{ add: { runs: 1 } }];

describe('steps', () => {
  test('flags, items and conditions decide what is said', () => {
    const { playOut, flags, items } = running([
      { give: 'old coin', count: 5 },
      { take: 'old coin', count: 2 },
      { set: { met: true } },
      { if: { flag: 'met, !angry', item: 'old coin >= 3' }, then: [{ say: 'rich' }], else: [{ say: 'poor' }] },
      { if: { item: 'old coin > 3' }, then: [{ say: 'richer' }] },
      { if: { near: 60, grounded: true }, then: [{ say: 'near' }] },
      { if: { near: 20 }, who: 'elder', else: [{ say: 'not so near' }] },
    ]);
    expect(playOut()).toEqual(['rich', 'near', 'not so near']);
    expect([flags(), items()]).toEqual([{ met: true }, { 'old coin': 3 }]);
  });

  test('a jump leaves a choice for its label, and `stop` ends only the script that it is in', () => {
    const choose = [
      { text: 'Who?', if: { flag: '!asked' }, then: [{ run: 'aside' }, { jump: 'menu' }] },
      { text: 'Bye' },
    ];
    const aside = [{ set: { asked: true } }, { say: 'Me.' }, { stop: true }, { say: 'never' }];
    const { playOut } = running([{ label: 'menu' }, { say: 'Yes?', choose }, { say: 'Farewell' }], {
      content: { scripts: { aside } },
    });
    expect(playOut()).toEqual(['Yes?', 'Me.', 'Yes?', 'Farewell']);
  });

  test('`together` lasts as long as its longest branch, and two speeches take turns', () => {
    const { world, flags } = running([{ together: [{ wait: 1 }, [{ wait: 0.5 }, { wait: 1 }]] }, ...count]);
    world.step(89);
    expect(flags()).toEqual({});
    world.step();
    expect(flags()).toEqual({ runs: 1 });
    expect(running([{ together: [{ say: 'a' }, { say: 'b' }] }]).playOut()).toEqual(['a', 'b']);
  });

  test.each([false, true])(
    'an actor walks over or round a wall, whatever the player holds (from above: %s)',
    (above) => {
      const { world, hero, scripts } = running([{ walk: 'gate' }], { above });
      let last = world.get(hero(), Position);
      while (scripts.isRunning()) {
        world.step(1, { held: ['left', 'jump'], axes: { x: -1 } });
        const now = world.get(hero(), Position);
        expect(Math.hypot(now.x - last.x, now.y - last.y)).toBeLessThan(6);
        last = now;
      }
      const gate = world.get(world.find('gate'), Position);
      expect(last).toEqual({ x: gate.x + 3, y: gate.y });
    },
  );

  test('one who walks up to a person stops beside them, and stays', () => {
    const { world, hero, playOut } = running([{ walk: 'player', who: 'self' }, { face: 'self' }]);
    playOut();
    world.step(30);
    expect(world.get(world.find('elder'), Position).x - world.get(hero(), Position).x).toBe(16);
    expect([world.find('elder'), hero()].map((e) => world.get(e, Intent).facingX)).toEqual([-1, 1]);
  });

  test('a pace above 1 is the full speed, with no leap at the end', () => {
    const endOf = (pace) => {
      const { world, playOut } = running([{ walk: 'gate', pace }], { above: true });
      playOut();
      return world.tick;
    };
    expect(endOf(8)).toBe(endOf(1));
  });

  test('a walk that is blocked still ends at its goal', () => {
    const { world, hero, playOut } = running([{ change: { jump: { speed: 0 } } }, { walk: [200, 30] }]);
    playOut();
    expect(world.get(hero(), Position)).toEqual({ x: 200, y: 32 });
  });

  test('it spawns, tweens and removes for good, and passes over an actor that is gone', () => {
    const { world, playOut } = running([
      { spawn: 'post', at: [40, 0], id: 'ghost' },
      { tween: { to: { sprite: { opacity: 0.5 } } }, who: 'ghost' },
      { remove: 'self', forGood: true },
      { walk: 'gate', who: 'elder' },
    ]);
    playOut();
    expect(world.get(world.find('ghost'), Sprite).opacity).toBe(0.5);
    restartScenario(world);
    world.step();
    expect([world.find('elder'), world.find('ghost')]).toEqual([0, 0]);
  });

  test('it outlives the player', () => {
    const steps = [{ remove: 'player' }, { walk: 'gate' }, { tween: { by: { position: { y: 9 } } } }, { say: 'Gone.' }];
    expect(running(steps).playOut()).toEqual(['Gone.']);
  });

  test('it pans, fades, changes the music, and goes on in the next scenario', () => {
    const { world, playOut } = running(
      [{ camera: 'exit' }, { music: 'sad' }, { fade: 'out' }, { goto: 'cave' }, { say: 'Dark.' }, { end: 'won' }],
      { content: { sounds: { sad: { zzfx: [] } } } },
    );
    world.step(61);
    expect(world.resource(Camera).x).toBe(312 - 160);
    world.step(40);
    expect([world.scenario, world.resource(Curtain).level, world.resource(Soundtrack).name]).toEqual([
      'cave',
      1,
      'sad',
    ]);
    expect(playOut()).toEqual(['Dark.']);
    world.step(31);
    expect([world.outcome, world.resource(Curtain).level]).toEqual(['won', 0]);
  });

  test('it goes on beyond a door that it walks through', () => {
    const { world, playOut } = running([{ walk: 'gate' }, { say: 'Inside.' }], { elder: { link: { to: 'cave' } } });
    expect([playOut(), world.scenario]).toEqual([['Inside.'], 'cave']);
  });

  test('it asks for a save, and tells of its end', () => {
    const { world } = running([{ save: 'auto' }]);
    expect(world.events(SaveRequest).list).toEqual([{ slot: 'auto', action: 'save' }]);
    expect(world.events(ScriptEnded).list).toEqual([{ name: 'main', entity: world.find('elder') }]);
  });

  test('a loop that never waits, and a script that runs itself, are errors and no hang', () => {
    expect(() => running([{ label: 'a' }, { jump: 'a' }])).toThrow(/Script "main", step \d: it goes round without end/);
    expect(() => running([{ run: 'main' }])).toThrow('nests deeper');
  });

  test("a game adds steps, and scripts and automata share each other's conditions", () => {
    const drain = defineStep({
      args: { ticks: 1 },
      setup: (world) => (e, args, ticks) => {
        world.store(Energy).value[e] -= 0.125;
        return ticks + 1 < args.ticks && 'again';
      },
    });
    const late = defineCondition({ value: 0, setup: (world) => (_, tick) => world.tick >= tick });
    const main = { enter: 'village', steps: [{ until: { late: 9 } }, { do: 'drain', with: { ticks: 2 } }, ...count] };
    const states = { calm: { next: [{ when: { flag: 'runs' }, to: 'cross' }] }, cross: {} };
    const game = storyGame(
      { scripts: { main }, automata: { mood: { states } } },
      { added: [scriptsWith({ steps: { drain } })], elder: { mind: { automaton: 'mood' } } },
    );
    const systems = replaceSystem(game.systems, automaton, automatonWith({ conditions: { late } }));
    const { world, hero, playOut } = watch(createWorld(defineGame({ ...game, systems })));
    const before = world.get(hero(), Energy).value;
    playOut();
    expect([world.tick, world.get(hero(), Energy).value - before]).toEqual([11, -0.25]);
    expect(world.get(world.find('elder'), Mind).state).toBe('cross');
  });
});

describe('starting', () => {
  const pace = (world) => {
    for (const way of ['right', 'left', 'right', 'left']) world.step(70, { held: [way] });
  };

  test.each([
    [false, 4],
    [true, 1],
  ])('by touch (once: %s)', (once, runs) => {
    const { world, flags } = story({ scripts: { count } }, { elder: { script: { name: 'count', on: 'touch', once } } });
    pace(world);
    expect(flags()).toEqual({ runs });
  });

  test('by the talk key, but only within reach', () => {
    const { world, flags, press } = story({ scripts: { count } }, { elder: { script: { name: 'count' } } });
    press('talk');
    world.step(30, { held: ['right'] });
    expect(flags()).toEqual({});
    press('talk', 'confirm');
    expect(flags()).toEqual({ runs: 2 });
  });

  test('on entering: each time, or once until a new game', () => {
    const first = { enter: 'village', once: true, steps: [{ add: { firsts: 1 } }] };
    const { world, flags } = story(
      { scripts: { first, count } },
      { elder: { script: { name: 'count', on: 'enter' } } },
    );
    world.goto('village');
    world.step(3);
    expect(flags()).toEqual({ firsts: 1, runs: 2 });
    world.goto('village', { fresh: true });
    world.step(3);
    expect(flags()).toEqual({ firsts: 1, runs: 1 });
  });

  test('by an event whose fields match, while its `if` holds', () => {
    const main = {
      event: 'touched',
      where: { entity: 'player', other: 'elder' },
      if: { flag: 'runs < 3' },
      steps: count,
    };
    const { world, flags } = story({ scripts: { main } }, { elder: { contact: {} } });
    pace(world);
    expect(flags()).toEqual({ runs: 3 });
  });

  test("by an automaton's state", () => {
    const states = {
      lurk: { next: [{ when: { near: 20 }, to: 'hail' }] },
      hail: { do: 'script', with: { script: 'count' } },
    };
    const { world, flags } = story(
      { scripts: { count }, automata: { a: { states } } },
      { elder: { mind: { automaton: 'a' } } },
    );
    pace(world);
    expect(flags()).toEqual({ runs: 1 });
  });

  test('scripts take turns, but one in the background runs beside them and leaves the controls', () => {
    const wind = { background: true, steps: [{ wait: 0.5 }, ...count] };
    const { world, scripts, hero, flags, playOut } = story({
      scripts: { wind, a: [{ wait: 1 }, { say: 'a' }], b: [{ say: 'b' }] },
    });
    scripts.start('wind');
    world.step(10, { held: ['right'] });
    expect(world.get(hero(), Position).x).toBeGreaterThan(20);
    expect(['a', 'b', 'a'].map((name) => scripts.start(name))).toEqual([true, true, false]);
    world.step(30);
    expect(flags()).toEqual({ runs: 1 });
    expect(playOut()).toEqual(['a', 'b']);
  });

  test('a restart breaks a script off, and its `once` is not spent', () => {
    const { world, scripts } = running({ once: true, steps: [{ say: 'Hello' }] });
    restartScenario(world);
    world.step(2);
    expect([scripts.waitsFor, world.clock().holds, scripts.start('main')]).toEqual([undefined, [], true]);
  });
});
