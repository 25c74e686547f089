import * as v from 'valibot';
import { EASINGS } from '../../../rules/easing.js';
import {
  between,
  byName,
  fields,
  flag,
  notNegative,
  number,
  oneOf,
  optional,
  point,
  positive,
  required,
  some,
  text,
  wholeBetween,
} from './values.js';

const numbers = byName(v.record(v.string(), number, 'an object of fields, as in "position": { "x": 8 }'));
const seconds = between(0, 86_400);

const move = {
  to: optional(numbers, 'Where fields end, by component or resource.'),
  by: optional(numbers, 'How far they go, in place of "to".'),
  from: optional(numbers, 'Where they begin. Default: where they are then.'),
  seconds: optional(seconds, 'Default 0.5.'),
  ease: optional(
    v.picklist(Object.keys(EASINGS), 'an easing: "linear", or one such as "quadIn", "backOut" or "sineInOut"'),
    'Default "linear".',
  ),
  delay: optional(seconds, 'Seconds before it begins.'),
};

export const tween = v.strictObject({
  ...move,
  sequence: optional(some(v.strictObject(move)), 'Moves, one after the other.'),
  repeat: optional(
    v.union([wholeBetween(0, 1e6), v.pipe(text, v.value('forever', 'a number or "forever"'))], 'a number or "forever"'),
    'How many more times it plays.',
  ),
  yoyo: optional(flag, 'Each time, it plays forward and then backward.'),
  name: optional(text, 'What its end event calls it. Default: its name in "tweens".'),
});

const steps = v.array(
  v.lazy((): v.GenericSchema => step),
  'a list of steps in [ ]',
);
const spot = v.union([text, point], `an object's id, "player", "self" or [x, y]`);

const voice = {
  speaker: optional(text, 'The name on the dialogue box.'),
  portrait: optional(text, 'A sprite beside the text.'),
};

const choice = v.strictObject({
  text: required(text, 'The answer.'),
  if: optional(fields, 'It is offered only while these conditions hold.'),
  then: optional(steps, 'What follows from it.'),
});

const step: v.GenericSchema = v.strictObject(
  {
    say: optional(v.union([text, some(text)], 'a text, or a list of pages'), 'Shows a text, or a list of pages.'),
    choose: optional(some(choice), 'Offers answers, to the question in "say" if there is one.'),
    wait: optional(seconds, 'Waits for this many seconds.'),
    until: optional(fields, 'Waits until these conditions hold.'),
    walk: optional(spot, 'Walks there.'),
    face: optional(spot, 'Turns "left", "right", "up", "down", or to a place.'),
    tween: optional(v.union([text, tween], "a tween's name, or a tween"), 'Plays a tween, and waits for its end.'),
    change: optional(byName(fields), 'Sets fields of components, and adds those that are lacking.'),
    camera: optional(spot, 'Pans there. A pan to "player" follows the players again.'),
    zoom: optional(wholeBetween(1, 16), 'Magnifies the view.'),
    shake: optional(notNegative, 'Jolts the view by this many pixels.'),
    fade: optional(oneOf('out', 'in'), 'Fades all but the dialogue to black, or back.'),
    sound: optional(text, 'Plays a sound.'),
    music: optional(text, 'Cross-fades to this sound; "" stops the music.'),
    give: optional(text, 'Puts an item in the inventory.'),
    take: optional(text, 'Takes an item out of the inventory.'),
    set: optional(byName(v.union([number, flag], 'a number, true or false')), 'Sets flags.'),
    add: optional(byName(number), 'Adds to flags.'),
    if: optional(fields, 'Runs "then" if these conditions all hold, and "else" if not.'),
    together: optional(
      some(v.union([v.lazy(() => step), steps], 'a step, or a list of steps')),
      'Runs steps, or lists of steps, side by side until all are done.',
    ),
    label: optional(text, 'Marks a place for "jump".'),
    jump: optional(text, 'Goes on at a label in this list, or in one around it.'),
    run: optional(text, "Runs another script's steps, and goes on after them."),
    stop: optional(v.literal(true, 'true'), 'Ends this script.'),
    spawn: optional(text, 'Makes an object of this type.'),
    remove: optional(text, `Despawns "self", or the object with this id.`),
    goto: optional(text, 'Goes to this scenario, where the script goes on.'),
    end: optional(oneOf('won', 'lost'), 'Decides the scenario.'),
    save: optional(text, 'Asks the page to save to this slot.'),
    do: optional(text, "Runs one of the game's own steps."),
    ...voice,
    who: optional(text, `Whom it is about: "player" (the default), "self", or an object's id.`),
    mood: optional(text, `For "say": the portrait's animation.`),
    seconds: optional(seconds, 'For "camera", "fade" and "music".'),
    pace: optional(positive, 'For "walk": a share of its speed.'),
    count: optional(wholeBetween(0, 1e6), 'For "give" and "take". Default 1.'),
    at: optional(spot, 'For "spawn": where. For "goto": the id of the entrance.'),
    id: optional(text, 'For "spawn": what later steps call it.'),
    forGood: optional(flag, 'For "remove": it stays away when its scenario begins again.'),
    with: optional(fields, 'For "do": the arguments.'),
    then: optional(steps, 'For "if".'),
    else: optional(steps, 'For "if".'),
  },
  'a step, such as { "say": "Hello" }',
);

const fullScript = v.strictObject({
  steps: required(steps, 'What happens, in order.'),
  ...voice,
  enter: optional(text, 'Starts it whenever this scenario begins.'),
  event: optional(text, 'Starts it on each event of this name, such as "died".'),
  where: optional(fields, `Values that the event's fields must have. For an entity, "player" or an object's id.`),
  if: optional(fields, 'It starts only while these conditions hold.'),
  once: optional(flag, 'It never starts again once it has ended.'),
  background: optional(flag, 'The players keep their controls, and other scripts do not wait for it.'),
  skippable: optional(flag, 'Default: true, unless it is in the background or has only one step.'),
});

export const script = v.union([steps, fullScript], 'a list of steps, or an object with "steps"');

export const language = v.strictObject({
  name: required(text, 'Its name for itself, such as "Deutsch".'),
  default: optional(flag, 'It is the one that the game is written in.'),
  texts: optional(byName(text), 'The wording for each text, by the text as scripts, menus and code give it.'),
});
