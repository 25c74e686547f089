import {
  createWorld,
  defineDrawing,
  defineEvent,
  defineGame,
  defineSystem,
  fade,
  fadeLevel,
  fadeTo,
  flow,
  i32,
  loadWorld,
  onClock,
  outcome,
  saveWorld,
} from 'foxglow';
import { checkDeterminism } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';

const Ping = defineEvent('ping', { n: i32() });
const system = (name, update) => defineSystem({ name, update });
const worldOf = (...systems) =>
  createWorld(
    defineGame({ name: 'clocks', systems, events: [Ping], content: { scenarios: { title: { menu: true }, one: {} } } }),
    { scenario: 'one' },
  );

/** A world with one system on a clock, and a function that steps it and gives what `look` saw there, or `-`. */
function watch(look, clock = 'play', options = {}, ...others) {
  let seen;
  const spy = system('spy', (world) => {
    seen = look(world);
  });
  const world = worldOf(others, onClock(clock, spy, options));
  const step = (...held) => {
    seen = '-';
    world.step(1, { held });
    return seen;
  };
  return { world, step, steps: (count) => Array.from({ length: count }, () => step()).join('') };
}

describe('who runs', () => {
  test('a pause and each hold stop a clock, and its systems count only their own ticks', () => {
    const { world, steps } = watch((world) => world.tick);
    const clock = world.clock();
    expect(steps(2)).toBe('01');
    clock.paused = true;
    clock.hold('talk');
    clock.hold('talk');
    expect(steps(1)).toBe('-');
    clock.paused = false;
    expect(steps(1)).toBe('-');
    clock.release('talk');
    expect(steps(2)).toBe('23');
    expect([world.tick, clock.tick, world.clock('ui').tick]).toEqual([6, 4, 6]);
  });

  test('a change counts from the next step, so all of the systems run or none', () => {
    const { steps } = watch(
      () => 'x',
      'play',
      {},
      system('stop', (world) => world.clock().hold('stop')),
    );
    expect(steps(2)).toBe('x-');
  });

  test('of two freezes the longer stands, and none runs down in a pause', () => {
    const { world, steps } = watch(() => 'x');
    world.clock().freeze(3);
    world.clock().freeze(2);
    expect(steps(1)).toBe('-');
    world.clock().paused = true;
    steps(5);
    world.clock().paused = false;
    expect(steps(3)).toBe('--x');
  });

  test.each([
    [0.25, '---x---x--'],
    [0.1, '---------x'],
    [0.6, '-x-xx-x-xx'],
    [0, '----------'],
  ])('at a rate of %d it ticks as %s', (rate, pattern) => {
    const { world, steps } = watch(() => 'x');
    world.clock().rate = rate;
    expect(steps(10)).toBe(pattern);
  });

  test('advance queues ticks of a paused clock, one a step', () => {
    const { world, steps } = watch((world) => world.scenarioTicks, 'turn', { paused: true });
    expect(steps(2)).toBe('--');
    world.clock('turn').advance();
    world.clock('turn').advance();
    expect(steps(3)).toBe('01-');
  });

  test('mistakes are named', () => {
    const world = worldOf();
    expect(() => world.clock('pley')).toThrow('did you mean "play"');
    expect(() => Object.assign(world.clock(), { rate: 2 })).toThrow('from 0 to 1');
    expect(() => world.clock().freeze(0.5)).toThrow('whole number');
  });
});

describe('events', () => {
  const pings = (world) =>
    world
      .events(Ping)
      .list.map(({ n }) => n)
      .join('') || '.';
  const sender = system('sender', (world) => world.events(Ping).emit({ n: world.tick }));

  test('those of the ui clock wait for play, which sees each once', () => {
    const { world, steps } = watch(pings, 'play', {}, onClock('ui', sender));
    world.clock().paused = true;
    steps(3);
    expect(pings(world), 'between steps').toBe('2');
    world.clock().paused = false;
    expect([steps(1), steps(1)]).toEqual(['0123', '4']);
  });

  test('those of play wait through a pause for the systems before the sender, and ui sees them once', () => {
    const seen = { early: '', ui: '' };
    const note = (name) => system(name, (world) => (seen[name] += pings(world)));
    const world = worldOf(note('early'), sender, onClock('ui', note('ui')));
    world.step();
    world.clock().freeze(3);
    world.step(4);
    expect(seen).toEqual({ early: '.0', ui: '0...1' });
  });

  test('a turn clock keeps its own, and misses those that play has done with', () => {
    const own = watch(
      pings,
      'turn',
      { paused: true },
      onClock(
        'turn',
        system('echo', (w) => w.events(Ping).emit({ n: +pings(w) + 1 || 1 })),
      ),
    );
    const others = watch(pings, 'turn', { paused: true }, sender);
    const turns = ({ world, steps }) =>
      [0, 1].map(() => {
        steps(3);
        world.clock('turn').advance();
        return steps(1);
      });
    expect(turns(own)).toEqual(['1', '2']);
    expect(turns(others)).toEqual(['3', '7']);
  });

  test('a drawing sees the time and the events of the last tick of its clock', () => {
    let seen;
    const draw = (_, world) => {
      seen = [world.tick, pings(world)];
    };
    const world = worldOf(sender, defineDrawing({ name: 'spy', draw }));
    world.step(2);
    world.clock().paused = true;
    world.step(5);
    world.draw();
    expect([seen, pings(world)]).toEqual([[2, '1'], '.']);
  });
});

describe('input', () => {
  const jump = ({ input }) => ['pressed', 'held', 'released'].filter((how) => input[how]('jump')).join(' ');

  test('a tap in a freeze shows as pressed and held for one tick, and then as released', () => {
    const { world, step } = watch(jump);
    world.clock().freeze(3);
    expect([step('jump'), step(), step(), step(), step(), step()]).toEqual([
      '-',
      '-',
      '-',
      'pressed held',
      'released',
      '',
    ]);
  });

  test('a press between slow ticks is seen once', () => {
    const { world, step } = watch(jump);
    world.clock().rate = 0.5;
    expect([1, 2, 3, 4].map(() => step('jump'))).toEqual(['-', 'pressed held', '-', 'held']);
  });

  test.each([
    ['a press is dropped', [], [['jump']], ['jump'], 'held'],
    ['a tap is dropped whole', [], [['jump'], []], [], ''],
    ['a release is kept', ['jump'], [[], []], [], 'released'],
    ['a key that stays down is not pressed again', ['jump'], [['jump']], ['jump'], 'held'],
  ])('in a hold %s', (_what, before, during, after, expected) => {
    const { world, step } = watch(jump);
    step(...before);
    world.clock().hold('menu');
    for (const held of during) step(...held);
    world.clock().release('menu');
    expect(step(...after)).toBe(expected);
  });

  test('a tick that a system asks for sees the input of the tick that asked', () => {
    const asker = system('asker', (world) => world.input.pressed('jump') && world.clock('turn').advance());
    const { step } = watch(jump, 'turn', { paused: true }, asker);
    expect([step('jump'), step(), step(), step('jump'), step()]).toEqual([
      '-',
      'pressed held',
      '-',
      '-',
      'pressed held',
    ]);
  });

  test('a consumed press is hidden from later systems, and is not kept for a frozen clock', () => {
    const opener = onClock(
      'ui',
      system('opener', (world) => world.input.consume('jump')),
    );
    const { world, step } = watch(jump, 'play', {}, opener);
    expect([step('jump'), step()]).toEqual(['', '']);
    world.clock().freeze(1);
    expect([step('jump'), step()]).toEqual(['-', '']);
  });
});

describe('scenarios and saves', () => {
  test('entering a scenario puts the clocks back as declared, and their ticks count on', () => {
    const { world, steps } = watch(
      (world) => `${world.tick}:${world.scenarioTicks} `,
      'play',
      {},
      onClock('turn', flow, { paused: true }),
    );
    steps(2);
    Object.assign(world.clock(), { paused: true, rate: 0.5 });
    world.clock('turn').paused = false;
    world.goto('one');
    expect(steps(3)).toBe('-2:0 3:1 ');
    expect(world.clock('turn').paused).toBe(true);
  });

  test('quitting from a pause leads to the title', () => {
    const world = worldOf(outcome, flow);
    world.clock().hold('menu');
    world.step();
    world.end('quit');
    world.step();
    expect([world.scenario, world.outcome, world.clock().holds]).toEqual(['title', 'running', []]);
  });

  test('a clock that never stood adds nothing to a hash or a save', () => {
    const [plain, moved] = [worldOf(flow), worldOf(onClock('other', flow))];
    for (const world of [plain, moved]) world.step(5);
    expect([moved.hash(), saveWorld(moved)]).toEqual([plain.hash(), saveWorld(plain)]);
    expect(saveWorld(moved)).not.toContain('clock"');
  });

  test('a fade on the ui clock is timed there, whoever starts it', () => {
    const world = worldOf(
      system('dusk', (world) => world.tick === 30 && fadeTo(world, -4, 1)),
      onClock('ui', fade),
    );
    world.clock().freeze(100);
    world.step(131);
    world.clock().paused = true;
    world.step(29);
    expect(fadeLevel(world)).toBeCloseTo(-2);
  });

  test("a load's trial tick runs a clock that stands", () => {
    const world = worldOf(
      onClock(
        'turn',
        system('broken', () => expect.fail('bang')),
        { paused: true },
      ),
    );
    expect(() => loadWorld(world, saveWorld(world))).toThrow('bang');
  });

  test('whatever the clocks are doing, a snapshot and a save carry it', () => {
    const mix = (name) =>
      system(name, (world) => {
        const { input } = world;
        const heard = world.events(Ping).list.reduce((sum, { n }) => (sum * 31 + n) % 9973, world.tick);
        world.events(Ping).emit({ n: heard + 2 * +input.pressed('jump') + 4 * +input.released('fire') });
      });
    const meddler = system('meddler', (world) => {
      const random = world.random('meddler');
      const clock = world.clock(random.pick(['play', 'turn']));
      const deeds = [
        () => clock.freeze(random.int(1, 9)),
        () => clock.advance(),
        () => clock.hold('a'),
        () => clock.release('a'),
        () => clock.release('a'),
        () => Object.assign(clock, { rate: random.pick([0.3, 1]) }),
      ];
      if (random.chance(0.3)) random.pick(deeds)();
    });
    const { game } = worldOf(
      mix('a'),
      onClock('turn', mix('b'), { paused: true }),
      onClock('ui', [meddler, mix('c')]),
      mix('d'),
    );
    for (const seed of [1, 2, 3]) expect(() => checkDeterminism(game, { seed, ticks: 240 })).not.toThrow();
  });
});
