import { addSystems, createWorld, defineGame, defineStep, platformer, scriptsWith } from 'foxglow';
import { expect, test } from 'vitest';
import { loadContent } from '../../src/node/content/load.js';
import { formatProblem } from '../../src/node/files/problem.js';
import { knowledgeOf } from '../../src/node/game/learn.js';
import { project } from '../content/project.js';

const heal = defineStep({ args: { by: 1 }, setup: () => () => {} });
const game = defineGame({ name: 'tale', systems: addSystems(platformer, scriptsWith({ steps: { heal } })) });
const knowledge = knowledgeOf({ game, createWorld }, 'game.ts');

function problemsIn(data) {
  const { folders, root } = project({
    'data/base.json': {
      types: { elder: { box: {} } },
      sprites: { face: ['7'] },
      tweens: { bob: { by: { position: { y: 1 } } } },
    },
    'data/story.json': data,
    'scenarios/cave.json': { objects: [{ type: 'elder', id: 'elder', x: 0, y: 0 }] },
  });
  return loadContent(folders, knowledge).problems.map((problem) => formatProblem(problem, root));
}

test('a mistake deep in a script gives its file, place and mend', () => {
  const text = `{
  "version": 1,
  "scripts": { "elder": [
    { "choose": [{ "text": "Go", "then": [{ "together": [[{ "walk": "eldr" }]] }] }] }, // off we go
  ] },
}`;
  expect(problemsIn(text)).toEqual(['data/story.json:4:69: no object has the id "eldr"; did you mean "elder"?']);
});

test.each([
  [{ say: 'Hi', speeker: 'Me' }, 'did you mean "speaker"'],
  ['Hi', 'must be a step, such as'],
  [{}, 'this step does nothing'],
  [{ who: 'elder' }, 'this step does nothing'],
  [{ say: 'Hi', wait: 1 }, '"wait" does not go with "say"; give each a step of its own'],
  [{ say: 'Hi', if: { flag: 'a' } }, 'write { "if": …, "then": [ … ] }'],
  [{ say: 'Hi', portrait: 'fase' }, 'did you mean "face"'],
  [{ say: 'Hi', portrait: 'face', mood: 'sad' }, 'no animation "sad"'],
  [{ say: 'A [icon=fase]' }, 'did you mean "face"'],
  [{ wait: '1' }, 'remove the quotes'],
  [{ until: { flags: 'a' } }, 'did you mean "flag"'],
  [{ until: { flag: 'a && b' } }, 'with commas between'],
  [{ until: { flag: 'met, !mett' } }, 'no script sets the flag "mett"; did you mean "met"'],
  [{ together: [{ label: 'in' }, { jump: 'in' }] }, 'nor one around it has the label "in"'],
  [{ run: 'mane' }, 'did you mean "main"'],
  [{ goto: 'cave', at: 'door' }, 'no object has the id "door"'],
  [{ tween: 'bobb' }, 'did you mean "bob"'],
  [{ tween: { to: { sprite: { opacty: 0 } } } }, 'did you mean "opacity"'],
  [{ tween: { to: { sprite: { scale: 0 } }, ease: 'easeOut' } }, 'must be an easing'],
  [{ change: { sprite: { image: 'fase' } } }, 'did you mean "face"'],
  [{ do: 'heel' }, 'did you mean "heal"'],
  [{ do: 'heal', with: { by: true } }, '"by" must be a number'],
])('the step %j gets one message', (step, message) => {
  expect(problemsIn({ scripts: { main: [{ set: { met: true } }, step] } })).toEqual([expect.stringContaining(message)]);
});

test.each([
  [{ scripts: { a: { event: 'dead', steps: [] } } }, 'there is no event "dead"'],
  [{ scripts: { a: { event: 'died', where: { type: 'eldr' }, steps: [] } } }, 'did you mean "elder"'],
  [{ types: { sign: { script: { name: 'lost' } } } }, 'no script "lost"'],
  [{ types: { coin: { tween: { play: 'bob spin' } } } }, 'no tween "spin"'],
  [{ automata: { a: { states: { s: { do: 'script', with: { script: 'lost' } } } } } }, 'no script "lost"'],
  [{ languages: { de: { name: 'Deutsch' } } }, 'no language is the default'],
])('%j gets one message', (data, message) => {
  expect(problemsIn(data)).toEqual([expect.stringContaining(message)]);
});

test('each text that a language lacks is listed once', () => {
  const problems = problemsIn({
    scripts: { a: { speaker: 'Elder', steps: [{ say: ['Hi', 'Bye'] }, { say: 'Hi', choose: [{ text: 'Yes' }] }] } },
    types: { sign: { script: { name: 'a', prompt: 'Read' } } },
    languages: {
      en: { name: 'English', default: true },
      de: { name: 'Deutsch', texts: { Elder: 'Alte', Bye: 'Tschüss', Yes: 'Ja', Resume: 'Weiter' } },
      fr: { name: 'Français', texts: { Elder: 'Aînée', Bye: 'Salut' } },
    },
  });
  expect(problems.map((problem) => /"\w+" has no translation in [^;]+/.exec(problem)?.[0])).toEqual([
    '"Hi" has no translation in "de", "fr"',
    '"Yes" has no translation in "fr"',
    '"Read" has no translation in "de", "fr"',
    '"Resume" has no translation in "fr"',
  ]);
});

test('scripts in a game without the system are pointed out', () => {
  expect(project({ 'data/a.json': { scripts: { a: [] } } }).problems()).toEqual([
    expect.stringContaining('add the system "scripts"'),
  ]);
});
