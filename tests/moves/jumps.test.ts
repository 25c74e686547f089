import { AirJump, airJump, Intent, Jump, Velocity, WallJump, wallJump } from 'foxglow';
import { expect, test } from 'vitest';
import { level } from './scene.js';

const shaft = (top) => [top, ...Array(12).fill('#  #'), '####'];

function onWall(systems, options) {
  const scene = level(systems, shaft('#@ #'), options);
  scene.hold(20, 'left');
  return { ...scene, velocity: () => scene.world.get(scene.player, Velocity) };
}

test('pressing against a wall slows a fall, until it lets go', () => {
  const { hold, move, velocity } = onWall(wallJump);
  expect([move(), velocity().y]).toEqual(['wallSlide', 40]);
  hold(5);
  expect([move(), velocity().y]).toEqual(['free', 115]);
});

test('a wall jump goes up and away, whatever is held, and spends no jump in the air', () => {
  const { world, player, hold, velocity } = onWall([wallJump, airJump]);
  hold(5, 'left', 'jump');
  expect(velocity()).toEqual({ x: 130, y: -165 });
  expect(world.get(player, Intent).facingX).toBe(1);
  expect(world.get(player, Jump).airJumpsUsed).toBe(0);
});

test('it works a moment after leaving the wall, and no later', () => {
  for (const [ticks, jumps] of [
    [6, true],
    [10, false],
  ]) {
    const { hold, velocity } = onWall(wallJump);
    hold(ticks, 'right');
    hold(1, 'right', 'jump');
    expect(velocity().y < 0).toBe(jumps);
  }
});

test('it climbs a shaft from wall to wall', () => {
  const { hold } = level(wallJump, [...Array(12).fill('#  #'), '#@ #', '####']);
  for (let jumps = 0; jumps < 6; jumps++) {
    hold(14, 'jump', jumps % 2 ? 'right' : 'left');
    hold(1);
  }
  expect(hold(0).y).toBeLessThan(40);
});

test('a one-way platform is no wall, and a jump off a ledge is no wall jump', () => {
  const beside = level(wallJump, ['-@', '- ', '- ', '- ']);
  beside.hold(10);
  const { y } = beside.hold(0);
  expect(beside.hold(3, 'jump').y).toBeGreaterThan(y);
  const { world, player, hold, grounded } = level(wallJump, ['@', '#', '#']);
  while (grounded()) hold(1, 'right');
  hold(3);
  hold(1, 'jump');
  expect(world.get(player, Velocity)).toEqual({ x: 0, y: -225 });
});

test('an item grants the slide and the jump', () => {
  const { hold, move, give } = onWall(wallJump, { hero: WallJump({ item: 'claws' }) });
  expect(move()).toBe('free');
  give('claws');
  hold(1, 'left');
  expect(move()).toBe('wallSlide');
});

test('an item grants a jump in the air, on top of those that it has', () => {
  const hero = [AirJump({ item: 'wings' }), Jump({ airJumps: 1 })];
  const { world, player, hold, give } = level(airJump, ['@', '#'], { hero });
  const jumpsInARow = () => {
    hold(120);
    return [1, 2, 3, 4].filter(() => {
      hold(2);
      hold(1, 'jump');
      return world.get(player, Velocity).y === -225;
    }).length;
  };
  expect(jumpsInARow()).toBe(2);
  give('wings');
  expect(jumpsInARow()).toBe(3);
});
