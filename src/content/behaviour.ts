/** Values handed to an automaton's action or condition. */
export type Arguments = Readonly<Record<string, number | boolean | string>>;

/** One way out of a state. */
export interface TransitionData {
  /** Conditions that must all hold, each with its value: `{ "near": 80, "sees": true }`. */
  readonly when?: Arguments;
  /** The next state, or weights by state for a random choice. */
  readonly to: string | Readonly<Record<string, number>>;
}

/** One row of a monster's state table. */
export interface StateData {
  /** The action that runs in this state. Default `idle`. */
  readonly do?: string;
  /** The action's arguments. */
  readonly with?: Arguments;
  /** The sprite's animation in this state. */
  readonly animation?: string;
  /** Played on entering the state. */
  readonly sound?: string;
  /** Tried in order on each tick; the first that holds is taken. */
  readonly next?: readonly TransitionData[];
}

/** A monster's mind. */
export interface AutomatonData {
  /** Default: the first state. */
  readonly start?: string;
  /** Transitions tried in every state, before the state's own. */
  readonly always?: readonly TransitionData[];
  /** By name. */
  readonly states: Readonly<Record<string, StateData>>;
}

/** How a status changes the picture of whoever has it. */
export interface LookData {
  /** Replaces every colour, keeping light and dark. */
  readonly colour?: number;
  /** Shifts brightness by this many levels. */
  readonly brightness?: number;
  /** Seconds for one cycle of showing and not showing the colour and brightness. */
  readonly blink?: number;
  /** A sprite drawn on top, with the bottom centre of the box as its origin. It plays its first animation. */
  readonly overlay?: string;
  /** Radius of the light that it gives, in pixels. */
  readonly light?: number;
}

/** A timed condition, such as burning. Several combine. */
export interface StatusData {
  /** How long it lasts. Left out, until it is cured. */
  readonly seconds?: number;
  /** Energy gained each second; negative drains. */
  readonly energy?: number;
  /** Multiplies walking speed. */
  readonly speed?: number;
  /** Cannot act, and stays in its frame. */
  readonly frozen?: boolean;
  /** Takes no harm. */
  readonly invulnerable?: boolean;
  /** Passes to whoever it touches that can have statuses. */
  readonly spreads?: boolean;
  /** Statuses that it ends. */
  readonly cures?: readonly string[];
  /** Played when it begins. */
  readonly sound?: string;
  /** How whoever has it is drawn. */
  readonly look?: LookData;
}
