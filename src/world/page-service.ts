import type { World } from './world.js';

/** What a page lets a service do. It is the only way from the simulation's folders to the browser. */
export interface PageHost {
  readonly session: {
    readonly world: World;
    /** False while the input comes from a replay or a search, whose requests must change nothing on the page. */
    readonly isLive: boolean;
    readonly pauseOnBlur: boolean;
    musicVolume: number;
    effectsVolume: number;
    readonly controls: {
      pointer?: { readonly x: number; readonly y: number };
      capture?: (control: string) => void;
      typing?: (key: string) => boolean;
      ignoreHeld(): void;
    };
    rebind(action: string, controls: readonly string[]): void;
    on(type: 'tick' | 'frame' | 'world', listener: (world: World) => void): void;
    swap(world: World): void;
  };
  /** The browser's storage. Asking for it may throw, as may any use. */
  storage(): KeyStore;
  /** Listens to the window for as long as the session lasts. */
  listen(type: string, listener: (event: { code?: string; key?: string; deltaY?: number }) => void): void;
  /** Holds or releases an action in the coming input, which is how a page answers the world. */
  hold(action: string, isHeld: boolean): void;
  /** Tells the game's author, in the console. */
  warn(error: unknown): void;
  isFullScreen(): boolean;
  setFullScreen(isOn: boolean): Promise<void>;
  /** On a touch screen, adds a button for `cancel` in a top corner. */
  addPauseButton(): void;
}

/** The part of the browser's `Storage` that is used. */
export interface KeyStore {
  readonly length: number;
  key(index: number): string | null;
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

/** The page's side of a feature. A session starts it once. */
export type PageService = (host: PageHost) => void;

/** An event or resource with a side on the page, which a world that uses it lists among its `services`. */
export interface Served {
  readonly name: string;
  readonly service?: PageService;
}

/** Has a page start the service when its world uses this event or resource, so that only such games ship its code. */
/* @__NO_SIDE_EFFECTS__ */
export function served<T extends object>(type: T, service: PageService): T {
  return { ...type, service };
}
