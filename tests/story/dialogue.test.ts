import { createWorld, Frame, menusOf, Position, pauseMenu, scripts } from 'foxglow';
import { testWorld } from 'foxglow/testing';
import { expect, test, vi } from 'vitest';
import { running, story, storyGame, watch } from './scene.js';

const question = [
  { say: 'Well?', choose: ['a', 'b', 'c'].map((text) => ({ text, then: [{ set: { [text]: true } }] })) },
];

/** The words that a frame shows. */
function written(world) {
  const spy = vi.spyOn(Frame.prototype, 'text');
  const frame = world.draw();
  const words = spy.mock.calls.map(([text, , , style]) => frame.layout(text).lines[0].text.slice(0, style?.reveal));
  spy.mockRestore();
  return words;
}

test('a text is typed while play stands, a press completes it, and the next turns the page', () => {
  const { world, press, said, scripts } = running([{ say: ['Good morning, stranger.', 'Go.'], speaker: 'Elder' }]);
  const { tick } = world.clock();
  world.step(6);
  expect(written(world)).toEqual(expect.arrayContaining(['Elder', 'Good ']));
  press('confirm');
  expect(written(world)).toContain('Good morning, stranger.');
  press('jump');
  expect([said(), world.clock().tick]).toEqual(['Go.', tick]);
  press('talk', 'jump');
  expect(scripts.waitsFor).toBeUndefined();
});

test('the key that closes the box neither jumps nor talks again, and the box does not blink between speeches', () => {
  const { world, hero, speech, press, scripts } = story(
    { scripts: { chat: [{ say: 'a' }, { say: 'b' }] } },
    { elder: { script: { name: 'chat' } } },
  );
  world.step(30, { held: ['right'] });
  const place = world.get(hero(), Position);
  press('talk');
  world.step(1, { held: ['jump'] });
  for (let tick = 0; tick < 5; tick++, world.step()) expect(speech.pages).toHaveLength(1);
  world.step(9, { held: ['jump', 'talk'] });
  expect([scripts.waitsFor, world.get(hero(), Position)]).toEqual([undefined, place]);
});

test('a click on a person talks, and no click on the box walks the hero', () => {
  const { world, hero, scripts } = story(
    { scripts: { chat: [{ say: 'Hm.' }] } },
    { above: true, elder: { script: { name: 'chat' } }, params: { input: { followPointer: true } } },
  );
  world.step(12, { held: ['right'] });
  const place = world.get(hero(), Position);
  const click = (x, y) => {
    world.step(12, { held: ['pointer'], pointer: { x, y } });
    world.step();
  };
  click(180, 90);
  expect(scripts.waitsFor).toBe('confirm');
  click(300, 30);
  expect([scripts.waitsFor, world.get(hero(), Position)]).toEqual([undefined, place]);
  click(20, 90);
  expect(world.get(hero(), Position).x).toBeLessThan(place.x);
});

test('a choice is made by keys or by pointer, once its question is typed', () => {
  const keys = running(question);
  keys.press('confirm', 'down', 'confirm');
  expect(keys.flags()).toEqual({ b: true });

  const { world, flags } = running(question);
  world.step(30);
  const { x, y, height } = menusOf(world).view().area;
  const pointer = { x: x + 9, y: y + height - 3 };
  world.step(2, { held: ['pointer'], pointer });
  world.step(2, { pointer });
  expect(flags()).toEqual({ c: true });
});

test.each([
  ['speech', [{ say: 'A long and tedious story.' }], 'confirm'],
  ['choice', question, 'choice'],
])('the pause menu opens above a %s, which goes on afterwards or ends with the game', (_, steps, waitsFor) => {
  const stage = running(steps, { added: [scripts, pauseMenu] });
  const { world, press, speech } = stage;
  world.step(8);
  press('cancel');
  const { typed } = speech;
  press('talk', 'skip');
  expect([menusOf(world).view().name, speech.typed]).toEqual(['pause', typed]);
  press('confirm');
  expect([stage.scripts.waitsFor, menusOf(world).isOpen('pause')]).toEqual([waitsFor, false]);
  press('cancel', 'up', 'confirm', 'left', 'confirm');
  expect([world.outcome, speech.state, world.clock().holds]).toEqual(['quit', 'closed', []]);
});

test('the prompt names the present control, and a text can show a count', () => {
  const chat = [{ give: 'coin', count: 3 }, { say: '{item:coin} coins. {jump}!' }];
  const { world, press } = story({ scripts: { chat } }, { elder: { script: { name: 'chat', prompt: 'Read' } } });
  world.step(30, { held: ['right'] });
  expect(written(world)).toContain('E Read');
  world.page.device = 'gamepad';
  expect(written(world)).toContain('Y Read');
  press('talk', 'talk');
  expect(written(world)).toContain('3 coins. A!');
});

test('a portrait that has no mood and is not talking plays its `idle`, not the first frame of its sheet', () => {
  const face = { frames: [['8'], ['9']], animations: { idle: { frames: [1] } } };
  const { world } = running([{ say: 'Hm.', portrait: 'face' }], { content: { sprites: { face } } });
  const colours = world.draw().pixels.map((pixel) => pixel & 31);
  const area = (colour) => colours.filter((other) => other === colour).length;
  expect([area(8), area(9) >= 44 * 44]).toEqual([0, true]);
});

test('a test world brings what `scripts` needs, so the talk key works there', () => {
  const { content } = storyGame({ scripts: { chat: [{ give: 'coin' }] } });
  const legend = { e: { type: 'post', script: { name: 'chat' } } };
  const stage = watch(testWorld({ systems: [scripts], content, legend, rows: ['@e'] }));
  stage.press('talk');
  expect(stage.items()).toEqual({ coin: 1 });
});

test('a long text is cut into pages that show every word, and no language changes how play goes', () => {
  const long = Array.from({ length: 60 }, (_, index) => `w${index}`).join(' ');
  const wordings = { en: long, de: long.replaceAll('w', 'Wortwort'), zh: 'short' };
  const languages = {
    en: { name: 'English', default: true },
    de: { name: 'Deutsch', texts: { [long]: wordings.de } },
    zh: { name: 'Chinese', texts: { [long]: wordings.zh } },
  };
  const game = storyGame({ languages, scripts: { main: { enter: 'village', steps: [{ say: long }] } } });
  const hashes = Object.entries(wordings).map(([language, wording]) => {
    const { world, press, scripts } = watch(createWorld(game));
    world.page.options.language = language;
    const lines = new Set();
    for (world.step(2); scripts.isRunning(); press('confirm')) {
      press('confirm');
      for (const line of written(world)) if (wording.includes(line)) lines.add(line);
    }
    expect([...lines].filter((line) => line.length > 2).join(' ')).toBe(wording);
    return world.hash();
  });
  expect(new Set(hashes).size).toBe(1);
});

test('the prompts to talk and to skip go while a menu keeps their keys from working', () => {
  const chat = [{ say: 'Hm.' }, { say: 'Go.' }];
  const options = { added: [scripts, pauseMenu], elder: { script: { name: 'chat' } } };
  const { world, press } = story({ scripts: { chat } }, options);
  const promptsAfter = (action) => press(action) ?? written(world).filter((words) => /Talk|Skip/.test(words));
  world.step(30, { held: ['right'] });
  expect(['cancel', 'cancel', 'talk', 'cancel', 'cancel'].map(promptsAfter)).toEqual([
    [],
    ['E Talk'],
    ['Q Skip'],
    [],
    ['Q Skip'],
  ]);
});

test('there is no prompt for a talk that its `if` or `once` forbids', () => {
  const chat = { if: { flag: 'awake' }, once: true, steps: [] };
  const { world, flags, press } = story({ scripts: { chat } }, { elder: { script: { name: 'chat' } } });
  world.step(30, { held: ['right'] });
  expect(written(world)).not.toContain('E Talk');
  flags().awake = true;
  expect(written(world)).toContain('E Talk');
  press('talk');
  expect(written(world)).not.toContain('E Talk');
});
