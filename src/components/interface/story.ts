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
      /** The script that it starts. */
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

/** A script ran, or was skipped, to its end. */
export const ScriptEnded = added(
  defineEvent('scriptEnded', {
    /** The script's name. */
    name: text(),
    /** Its `self`, or 0. */
    entity: entity(),
  }),
);

/** What scripts have `set`, which lasts until a new game. A flag that was never set counts as false, and as 0. */
export const Flags = added(
  defineResource(
    'flags',
    {
      /** By the flag's name. */
      values: {} as Record<string, number | boolean>,
    },
    { persistent: true },
  ),
);

/** What shows in the dialogue box between two presses: one of the equal `parts`, from 0, of a text's lines. */
export interface SpeechPage {
  /** The whole text, of which this page may show only a part. */
  text: string;
  /** Which part it shows, from 0. */
  part: number;
  /** Into how many the text's lines are cut. */
  parts: number;
  /** How long it counts as for typing. This and `parts` follow from the default language alone. */
  letters: number;
}

/** What is being said. Scripts open it, and `dialogue` works it. */
export const Speech = added(
  defineResource('speech', {
    /** `answered` lasts until the script goes on, so that the box does not blink between two speeches. */
    state: 'closed' as 'closed' | 'open' | 'answered',
    /** The name on the box; empty for none. */
    speaker: '',
    /** The sprite beside the text; empty for none. */
    portrait: '',
    /** The portrait's animation. */
    mood: '',
    /** All of this speech. */
    pages: [] as SpeechPage[],
    /** The index of the one that shows. */
    page: 0,
    /** How many of the page's `letters` show. */
    typed: 0,
    /** Offered after the last page. */
    choices: [] as string[],
    /** The index of the choice that was taken. */
    answer: 0,
    /** Whether the pointer is still down from a press that was meant for the dialogue. */
    hasPointer: false,
  }),
);

/** How far a script has faded the picture to black, from 0 to 1. */
export const Curtain = added(
  defineResource(
    'curtain',
    {
      /** 0 is clear, and 1 black. */
      level: 0,
    },
    { persistent: true },
  ),
);

/** A place in a list of steps. */
export interface ScriptCursor {
  /** The step, from 0. */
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
  /** The script's name in the content. */
  readonly name: string;
  /** How far it has got. */
  readonly cursor: ScriptCursor;
  /** A handle of the object that started it; 0 for none. */
  readonly self: number;
  /** A handle of the player for whom it runs; 0 for none. */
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
      /** Whether the current script is being hurried to its end. */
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
