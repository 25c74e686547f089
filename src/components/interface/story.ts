import { added } from '../../core/added.js';
import { defineComponent } from '../../core/entities/component.js';
import { bool, choice, entity, text } from '../../core/entities/field.js';
import { defineResource } from '../../core/resource.js';
import { defineEvent } from '../../core/time/event.js';
import { tooltip } from '../../core/tooltip.js';
import { Contact } from '../bodies/contact.js';

/** Starts one of the content's scripts, in which this entity is `self`. */
export const Script = added(
  defineComponent(
    'script',
    {
      name: text('', { of: 'scripts' }),
      on: choice(['talk', 'touch', 'enter'], {
        doc: tooltip("At a player's talk key or touch, or as the scenario begins"),
      }),
      once: bool(false, { doc: tooltip('Never again for this object, once it has ended') }),
      prompt: text('Talk', { cosmetic: true, doc: tooltip('Shown beside the talk key while a player is near') }),
    },
    { needs: [Contact] },
  ),
);

/** A script ran, or was skipped, to its end. `entity` is its `self`, or 0. */
export const ScriptEnded = added(defineEvent('scriptEnded', { name: text(), entity: entity() }));

/** What scripts have `set`, which lasts until a new game. A flag that was never set counts as false, and as 0. */
export const Flags = added(
  defineResource('flags', { values: {} as Record<string, number | boolean> }, { persistent: true }),
);

/** What shows in the dialogue box between two presses: one of the equal `parts`, from 0, of a text's lines. */
export interface SpeechPage {
  text: string;
  part: number;
  parts: number;
  /** How long it counts as for typing. This and `parts` follow from the default language alone. */
  letters: number;
}

/** What is being said. Scripts open it, and `dialogue` works it. */
export const Speech = added(
  defineResource('speech', {
    /** `answered` lasts until the script goes on, so that the box does not blink between two speeches. */
    state: 'closed' as 'closed' | 'open' | 'answered',
    speaker: '',
    portrait: '',
    mood: '',
    pages: [] as SpeechPage[],
    page: 0,
    /** How many of the page's `letters` show. */
    typed: 0,
    /** Offered after the last page. `answer` is the index of the one that was taken. */
    choices: [] as string[],
    answer: 0,
    /** Whether the pointer is still down from a press that was meant for the dialogue. */
    hasPointer: false,
  }),
);

/** How far a script has faded the picture to black, from 0 to 1. */
export const Curtain = added(defineResource('curtain', { level: 0 }, { persistent: true }));

/** A place in a list of steps. */
export interface ScriptCursor {
  index: number;
  /** The ticks for which that step has run. */
  ticks: number;
  /** Tells that step from others once it has begun, to find it again after an edit. */
  mark: string;
  /** What the step keeps from tick to tick. */
  memory: number[];
  /** Which of its parent step's lists it is in. */
  readonly branch: number;
  /** The places in the step's own lists, while it runs those. */
  inner: ScriptCursor[];
}

/** A script that runs, or waits for its turn. */
export interface ScriptRun {
  readonly name: string;
  readonly cursor: ScriptCursor;
  /** Handles of the object that started it, and of the player for whom; 0 for none. */
  readonly self: number;
  readonly player: number;
  /** What its end adds to `Story.done`. */
  readonly marks: readonly string[];
  /** Whether it has asked for the change of scenario that is due. */
  travels: boolean;
  /** Whether it has moved the `Curtain`, which then stays as it is while it runs. */
  fades: boolean;
}

/** The state of all scripts. Ask `scriptsOf(world)` about it. */
export const Story = added(
  defineResource(
    'story',
    {
      /** Oldest first. Of those that are not in the background, only the first moves. */
      runs: [] as ScriptRun[],
      skipping: false,
      /** The scenario that they run in. */
      scenario: '',
      /** The `once` scripts that have ended, and as `scenario/id` the `once` objects. */
      done: [] as string[],
      /** As `scenario/id`, the objects that were removed for good. */
      gone: [] as string[],
      /** Handles of the actors that were walked on the last tick. */
      steered: [] as number[],
    },
    { persistent: true },
  ),
);
