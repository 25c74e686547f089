import {
  Body,
  Box,
  Burst,
  blockBounds,
  Crushed,
  contact,
  Died,
  death,
  Energy,
  gravity,
  Harm,
  Hurt,
  harm,
  hasStatus,
  Intent,
  Jump,
  Lifetime,
  movement,
  Pickup,
  Player,
  Position,
  Projectile,
  Remains,
  Score,
  Sound,
  Statuses,
  Stompable,
  Stomped,
  stomp,
  Team,
  Touching,
  Velocity,
  Walk,
  Weapon,
  Weight,
  weapons,
} from 'foxglow';
import { collectEvents, stepUntil, testWorld } from 'foxglow/testing';
import { describe, expect, test } from 'vitest';

const dot = Box({ width: 4, height: 4 });
const content = {
  statuses: { burning: { seconds: 1 }, star: { invulnerable: true }, stone: { frozen: true } },
  types: {
    gem: [Pickup(), dot],
    arrow: [dot, Harm(), Body(), Remains({ sound: 'thud' })],
    sword: [dot, Harm(), Projectile({ held: true, pierces: true }), Lifetime()],
  },
};
const energyOf = (world, entity) => world.get(entity, Energy).value;

describe('harm', () => {
  /** Keeps a source and a victim touching, with no other system. */
  function touch(source, victim, ticks = 1) {
    const world = testWorld({ systems: [harm], content });
    const [entity, other] = [world.spawn(source), world.spawn(Position({ x: 8 }), victim)];
    const hurts = collectEvents(world, Hurt);
    for (let tick = 0; tick < ticks; tick++) {
      world.events(Touching).emit({ entity, other });
      world.step();
    }
    return { world, source: entity, victim: other, hurts };
  }
  const hero = [Player(), Energy({ value: 10 })];

  test('a hit takes its strength less the armour, and is reported', () => {
    const { world, source, victim, hurts } = touch(Harm({ strength: 3 }), [hero, Energy({ armour: 1 })]);
    expect(energyOf(world, victim)).toBe(8);
    expect(hurts).toEqual([{ entity: victim, source, amount: 2 }]);
  });

  test('a lasting touch hits once for each recovery', () => {
    expect([30, 31, 61].map((ticks) => touch(Harm(), hero, ticks).hurts.length)).toEqual([1, 2, 3]);
  });

  test.each([
    ['a monster spares a monster', Harm(), Energy(), 0],
    ['a third team hits a monster', [Harm(), Team({ name: 'fire' })], Energy(), 1],
    ['a player hits a player of another team', [Harm(), Player()], [hero, Team({ name: 'red' })], 1],
    ['the team "player" spares a player', [Harm(), Team({ name: 'player' })], hero, 0],
    ['the invulnerable take nothing', Harm(), [hero, Statuses({ active: 'star' })], 0],
    ['the frozen do nothing', [Harm(), Statuses({ active: 'stone' })], hero, 0],
  ])('%s', (_, source, victim, hits) => {
    expect(touch(source, victim).hurts).toHaveLength(hits);
  });

  test('a knock goes away from the source, and upward for what has weight', () => {
    const flat = touch(Harm({ knockback: 100 }), [hero, Walk()]);
    expect(flat.world.get(flat.victim, Velocity)).toEqual({ x: 100, y: 0 });
    expect(flat.world.get(flat.victim, Intent).stagger).toBeCloseTo(0.2);
    const side = touch(Harm({ knockback: 100 }), [hero, Walk(), Weight()]);
    expect(side.world.get(side.victim, Velocity)).toEqual({ x: 100, y: -100 });
  });

  test('a harm of no strength still inflicts its status', () => {
    const { world, victim, hurts } = touch(Harm({ strength: 0, status: 'burning' }), hero);
    expect([hasStatus(world, victim, 'burning'), hurts.length]).toEqual([true, 0]);
  });

  test('a projectile is spent by a hit unless it pierces', () => {
    const survives = (pierces) => {
      const { world, source } = touch([Harm(), Projectile({ pierces })], hero);
      return world.exists(source);
    };
    expect([survives(false), survives(true)]).toEqual([false, true]);
  });

  test('a player who has won can no longer be hurt', () => {
    const world = testWorld({ systems: [contact, harm] });
    world.spawn(Harm());
    const player = world.spawn(hero);
    world.end('won');
    world.step(5);
    expect(energyOf(world, player)).toBe(10);
  });
});

describe('stomp', () => {
  const legend = {
    '@': [Player(), Weight(), Jump(), Energy({ value: 3 })],
    E: [Stompable({ bounce: 200 }), Harm(), Energy({ value: 2 })],
  };
  const systems = [movement, gravity, blockBounds, contact, stomp, harm];

  test.each([1, 4, 30])('a fall from %i cells up hurts the monster, and bounces unharmed', (cells) => {
    const world = testWorld({
      systems,
      legend,
      rows: ['@', ...Array(cells).fill(' '), 'E', '#', '#'],
      params: { gravity: { maxFall: 600 } },
    });
    const [player, monster] = [world.query(Player).first, world.query(Harm).first];
    const stomps = collectEvents(world, Stomped);
    stepUntil(world, () => stomps.length);
    expect(world.get(player, Velocity).y).toBe(-200);
    world.step(15);
    expect([energyOf(world, player), energyOf(world, monster)]).toEqual([3, 1]);
  });

  test('running into the same monster hurts the player', () => {
    const world = testWorld({ systems, legend, rows: ['@ E', '###'] });
    const [player, monster] = [world.query(Player).first, world.query(Harm).first];
    world.set(player, Velocity, { x: 60 });
    world.step(25);
    expect([energyOf(world, player), energyOf(world, monster)]).toEqual([2, 2]);
  });
});

describe('death', () => {
  test('what runs out of energy leaves a sound, particles, a drop and points', () => {
    const world = testWorld({ systems: [death], content });
    const remains = Remains({ sound: 'pop', particles: 'puff', drop: 'gem', score: 50 });
    world.spawn(Energy({ value: 0 }), Position({ x: 100, y: 20 }), remains);
    const alive = world.spawn(Energy({ value: 0.5 }));
    const [deaths, sounds, bursts] = [Died, Sound, Burst].map((type) => collectEvents(world, type));
    world.step(2);
    expect(deaths).toEqual([{ type: '', x: 108, y: 28, player: 0 }]);
    expect([sounds, bursts]).toMatchObject([[{ name: 'pop' }], [{ name: 'puff', x: 108, y: 28 }]]);
    expect(world.get(world.query(Pickup).first, Position)).toEqual({ x: 106, y: 26 });
    expect(world.resource(Score).value).toBe(50);
    expect(world.query(Energy).entities).toEqual([alive]);
  });

  test('drops follow their chance', () => {
    const world = testWorld({ systems: [death], content });
    for (let n = 0; n < 1000; n++) world.spawn(Energy({ value: 0 }), Remains({ drop: 'gem', chance: 0.25 }));
    world.step();
    expect(Math.abs(world.query(Pickup).entities.length - 250)).toBeLessThan(55);
  });

  test.each([true, false])('crushing kills: %s', (crushing) => {
    const world = testWorld({ systems: [death], params: { death: { crushing } } });
    const entity = world.spawn(Energy({ value: 9 }));
    world.events(Crushed).emit({ entity });
    world.step();
    expect(world.exists(entity)).toBe(!crushing);
  });
});

describe('weapons', () => {
  function armed(weapon, { systems = [weapons], rows = [] } = {}) {
    const world = testWorld({ systems, content, rows });
    const owner = world.spawn(Player(), Weapon({ shot: 'arrow', ...weapon }), Intent({ fire: true }));
    return { world, owner, shots: world.query(Projectile) };
  }

  test("shots leave the way that the owner faces, in its team, at the weapon's rate", () => {
    const { world, owner, shots } = armed({ speed: 100, reach: 10, reload: 0.5 });
    world.step(61);
    expect(shots.entities).toHaveLength(3);
    expect([Position, Velocity, Team, Projectile].map((part) => world.get(shots.first, part))).toMatchObject([
      { x: 16, y: 6 },
      { x: 100, y: 0 },
      { name: 'player' },
      { owner },
    ]);
  });

  test('several shots fan out about the aim', () => {
    const { world, shots } = armed({ speed: 10, count: 3, spread: 90, aimY: -1 });
    world.step();
    const ways = shots.entities.map((e) => Object.values(world.get(e, Velocity)).map((v) => Math.round(v) + 0));
    expect(ways).toEqual([
      [-10, 0],
      [0, -10],
      [10, 0],
    ]);
  });

  test('a held shot goes with its owner, and ends with it', () => {
    const { world, owner, shots } = armed({ shot: 'sword', reach: 10 });
    world.step();
    world.set(owner, Position, { x: 50 });
    world.step();
    expect(world.get(shots.first, Position)).toEqual({ x: 66, y: 6 });
    world.despawn(owner);
    world.step();
    expect(shots.entities).toEqual([]);
  });

  test.each(['   #', ' #'])('a wall ends a shot, however near: "%s"', (row) => {
    const { world, shots } = armed(
      { reload: 3, reach: 14 },
      { systems: [movement, blockBounds, weapons], rows: [row] },
    );
    const sounds = collectEvents(world, Sound);
    world.step(30);
    expect([shots.entities.length, sounds.map(({ name }) => name)]).toEqual([0, ['thud']]);
  });

  test('the frozen cannot fire', () => {
    const { world, owner, shots } = armed({});
    world.add(owner, Statuses({ active: 'stone' }));
    world.step();
    expect(shots.entities).toEqual([]);
  });
});
