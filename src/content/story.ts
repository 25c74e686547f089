import type { Arguments } from './behaviour.js';
import type { ComponentValues } from './scenario.js';
import type { TweenData, TweenValues } from './tween.js';

/** A place: that of an object, named as `who` is, or `[x, y]` in pixels. */
export type ScriptPlace = string | readonly [x: number, y: number];

/** Who speaks. A step that names no speaker has the script's. */
export interface SpeakerData {
  /** The name on the box. */
  readonly speaker?: string;
  /** A sprite beside the text. Its animation `talk`, if it has one, plays while the text is typed. */
  readonly portrait?: string;
}

/** One answer of a `choose`. */
export interface ChoiceData {
  /** What the player picks. */
  readonly text: string;
  /** It is offered only while these conditions hold. */
  readonly if?: Arguments;
  /** The steps that follow from picking it. */
  readonly then?: readonly StepData[];
}

/** One step of a script. It has one of the keys from `say` to `do`, and those after them that go with it. */
export interface StepData extends SpeakerData {
  /** A text, or a list of pages. It may hold markup, `{jump}` for a control, and `{flag:name}` or `{item:name}` for a count. */
  readonly say?: string | readonly string[];
  /** Offers answers, to the question in `say` if the step has one. */
  readonly choose?: readonly ChoiceData[];
  /** Seconds. */
  readonly wait?: number;
  /** Waits until these conditions hold. */
  readonly until?: Arguments;
  /** Walks there, or up to it if it is a body or a block. One that cannot get there is put there. */
  readonly walk?: ScriptPlace;
  /** Turns `left`, `right`, `up`, `down`, or to a place. */
  readonly face?: ScriptPlace;
  /** Plays a tween, or one of the content's, and waits for its end if it has one. */
  readonly tween?: string | TweenData<TweenValues>;
  /** Sets fields of components, and adds those that are lacking. */
  readonly change?: ComponentValues;
  /** Pans there, and stays. A pan to `player` follows the players again. */
  readonly camera?: ScriptPlace;
  /** Magnifies the view this many times. */
  readonly zoom?: number;
  /** Jolts the view by this many pixels. */
  readonly shake?: number;
  /** Fades all but the dialogue to black, or back. It clears by itself after the script's end. */
  readonly fade?: 'out' | 'in';
  /** Plays one of the content's sounds. */
  readonly sound?: string;
  /** Cross-fades to this sound; `""` stops the music. */
  readonly music?: string;
  /** Puts an item in the inventory. */
  readonly give?: string;
  /** Takes an item out of the inventory. */
  readonly take?: string;
  /** Sets flags. */
  readonly set?: Readonly<Record<string, number | boolean>>;
  /** Adds numbers to flags. */
  readonly add?: Readonly<Record<string, number>>;
  /** Runs `then` if these conditions all hold, and `else` if not. */
  readonly if?: Arguments;
  /** Runs steps, or lists of steps, side by side until all are done. */
  readonly together?: readonly (StepData | readonly StepData[])[];
  /** Marks a place for `jump`, which reaches those in its own list and in the lists around that. */
  readonly label?: string;
  /** Goes on at the `label` of this name. */
  readonly jump?: string;
  /** Runs another script's steps, and goes on after them. */
  readonly run?: string;
  /** Ends the script that it is written in. */
  readonly stop?: true;
  /** Makes an object of this type. */
  readonly spawn?: string;
  /** Despawns an object, named as `who` is. */
  readonly remove?: string;
  /** Goes to this scenario, where the script goes on. */
  readonly goto?: string;
  /** Decides the scenario. */
  readonly end?: 'won' | 'lost';
  /** Asks the page to save to this slot. */
  readonly save?: string;
  /** Runs one of the game's own steps: see `scriptsWith`. */
  readonly do?: string;

  /**
   * Whom it is about: `player` (the default), `self` for the object that started the script, or an object's `id`. A step
   * about an object that is gone is passed over.
   */
  readonly who?: string;
  /** For `say`: the portrait's animation. */
  readonly mood?: string;
  /** For `camera` (default 1), `fade` (0.5) and `music` (0). */
  readonly seconds?: number;
  /** For `walk`: a share of its `Walk` or `Fly` speed, which it cannot exceed. Default 1. */
  readonly pace?: number;
  /** For `give` and `take`. Default 1. */
  readonly count?: number;
  /** For `spawn`: where (default `self`, or else the player). For `goto`: the id of the entrance. */
  readonly at?: ScriptPlace;
  /** For `spawn`: what later steps call it. */
  readonly id?: string;
  /** For `remove`: it stays away when its scenario begins again. */
  readonly forGood?: boolean;
  /** For `do`: the arguments. */
  readonly with?: Arguments;
  /** For `if`: the steps when it holds. */
  readonly then?: readonly StepData[];
  /** For `if`: the steps when it does not. */
  readonly else?: readonly StepData[];
}

/** A conversation or a cut-scene. */
export interface ScriptData extends SpeakerData {
  /** They run one after another. */
  readonly steps: readonly StepData[];
  /** Starts it whenever this scenario begins. */
  readonly enter?: string;
  /** Starts it on each event of this name, such as `died`, whose fields have the values in `where`. */
  readonly event?: string;
  /** For an entity field, give `player` or an object's `id`. */
  readonly where?: Arguments;
  /** It starts only while these conditions hold. */
  readonly if?: Arguments;
  /** It never starts again once it has ended. */
  readonly once?: boolean;
  /** The players keep their controls, and other scripts do not wait for it. */
  readonly background?: boolean;
  /** Default: true, unless it is in the background or has only one step. */
  readonly skippable?: boolean;
}

/** A language that the player can choose. */
export interface LanguageData {
  /** Its name for itself, such as `Deutsch`. */
  readonly name: string;
  /** It is the one that the game is written in, which shows until the player chooses, and where another lacks a text. */
  readonly default?: boolean;
  /** The wording for each text, by the text as scripts, menus and code give it. */
  readonly texts?: Readonly<Record<string, string>>;
}
