/** How a game keeps its older saves opening. */
export interface SaveOptions {
  /** The version of the game's own state. Raise it with each rename. Default 1. */
  readonly version?: number;
}
