import {
  Body,
  Box,
  bool,
  defineComponent,
  defineSystem,
  Energy,
  Entered,
  type Entity,
  entity,
  f64,
  hypot,
  Intent,
  nextStep,
  Position,
  Script,
  scriptsOf,
  toWorld,
  tunable,
  u8,
} from 'foxglow';

const runtime = { runtime: true };

/** What the last click asked of the hero: to go to a place, or to a `target` and fight it or talk to it. */
export const Errand = defineComponent(
  'errand',
  {
    active: bool(false, runtime),
    target: entity(runtime),
    x: f64(0, runtime),
    y: f64(0, runtime),
    /** While no way leads there: where it heads instead, and for how many more ticks before it looks again. */
    wayX: f64(0, runtime),
    wayY: f64(0, runtime),
    wait: u8(0, runtime),
  },
  { needs: [Intent, Position, Box] },
);

/** A figure is drawn this far above the centre of its box, which is at its feet. In pixels. */
const FIGURE_RISE = 6;
/** Nearer than this, in pixels, is there. It is more than a tick's walk, so the hero does not overshoot. */
const ARRIVED = 2;
const LAST_STEPS = 32;
/** A search that fails has tried the whole island, so the next one waits this many ticks. */
const RETRY = 15;

/** Plays by mouse: a click sends the hero round obstacles to a place, a person or a fight. Any key takes over again. */
export const errands = defineSystem({
  name: 'errands',
  after: 'input',
  params: {
    aim: tunable(14, { min: 4, max: 40, unit: 'px', doc: 'How near to a figure a click must be' }),
    range: tunable(27, { min: 10, max: 60, unit: 'px', doc: 'From where the hero strikes' }),
  },
  setup(world, params) {
    const errand = world.store(Errand);
    const intent = world.store(Intent);
    const position = world.store(Position);
    const box = world.store(Box);
    const body = world.store(Body);
    const script = world.store(Script);
    const scripts = scriptsOf(world);
    const heroes = world.query(Errand);
    const foes = world.query(Energy, Box);
    const speakers = world.query(Script, Box);
    const entered = world.events(Entered);
    const goal = { x: 0, y: 0 };
    const step = { x: 0, y: 0, found: false };
    const centreX = (e: Entity): number => position.x[e] + box.width[e] / 2;
    const centreY = (e: Entity): number => position.y[e] + box.height[e] / 2;
    const stop = (hero: Entity): void => world.set(hero, Errand, { active: false, target: 0, x: 0, y: 0, wait: 0 });

    function figureAt(x: number, y: number, hero: Entity): Entity {
      let nearest: Entity = 0;
      let least = params.aim;
      for (const e of [...foes.entities, ...speakers.entities]) {
        const distance = hypot(centreX(e) - x, centreY(e) - FIGURE_RISE - y);
        if (e !== hero && distance < least) [nearest, least] = [e, distance];
      }
      return nearest;
    }

    function readPointer(hero: Entity): void {
      const { input } = world;
      const isClick = input.pressed('pointer');
      // Holding the button steers a walk, but does not call off a fight.
      const isDrag = input.held('pointer') && errand.active[hero] && !errand.target[hero];
      if (!isClick && !isDrag) return;
      const { x, y } = toWorld(world, input.pointer);
      if (isClick) errand.wait[hero] = 0;
      world.set(hero, Errand, { active: true, target: figureAt(x, y, hero), x, y });
    }

    function findStep(hero: Entity): void {
      const [x, y] = [errand.wayX[hero], errand.wayY[hero]];
      if (errand.wait[hero] > 0 && hypot(x - centreX(hero), y - centreY(hero)) >= ARRIVED) {
        errand.wait[hero]--;
        Object.assign(step, { x, y, found: false });
        return;
      }
      nextStep(world, hero, goal, step);
      if (!step.found) world.set(hero, Errand, { wayX: step.x, wayY: step.y, wait: RETRY });
      else errand.wait[hero] = 0;
    }

    function pursue(hero: Entity): void {
      const target = errand.target[hero];
      // A fight ends where the hero stands, when the foe is gone.
      if (target) world.set(hero, Errand, { x: centreX(hero), y: centreY(hero) });
      goal.x = target ? centreX(target) : errand.x[hero];
      goal.y = target ? centreY(target) : errand.y[hero];
      const dx = goal.x - centreX(hero);
      const dy = goal.y - centreY(hero);
      const distance = hypot(dx, dy);
      if (foes.has(target) && distance < params.range) {
        if (distance && intent.pace[hero]) world.set(hero, Intent, { facingX: dx / distance, facingY: dy / distance });
        intent.fire[hero] = 1;
        return;
      }
      findStep(hero);
      // No way leads into a chest, a door or a wall, so the last steps go straight up to it.
      const isClosingIn = !step.found && distance < LAST_STEPS;
      if (isClosingIn) Object.assign(step, goal);
      const isAgainstIt = isClosingIn && !target && (body.blockedX[hero] || body.blockedY[hero]);
      const stride = hypot(step.x - centreX(hero), step.y - centreY(hero));
      const isTalking = target !== 0 && scripts.talkerNear(hero) === target;
      if (isTalking) scripts.start(world.textOf(script.name[target]), target, hero);
      if (isTalking || isAgainstIt || distance < ARRIVED || (!step.found && stride < ARRIVED)) {
        if (!foes.has(target)) stop(hero);
        return;
      }
      intent.x[hero] = (step.x - centreX(hero)) / Math.max(stride, ARRIVED);
      intent.y[hero] = (step.y - centreY(hero)) / Math.max(stride, ARRIVED);
    }

    return () => {
      for (const hero of heroes.entities) {
        const usesKeys = intent.x[hero] || intent.y[hero] || intent.fire[hero];
        if (errand.active[hero] && (usesKeys || scripts.current || entered.list.length > 0)) stop(hero);
        if (!usesKeys) readPointer(hero);
        if (errand.active[hero]) pursue(hero);
      }
    };
  },
});
