import type { Content } from '../../content/content.js';
import type { Fields } from '../../core/entities/field.js';
import type { Tunables } from '../../core/params.js';
import type { ScriptVocabulary } from '../../minds/scripts/vocabulary.js';
import type { Vocabulary } from '../../minds/vocabulary.js';

/** What a game's code declares, which its content is checked against. */
export interface Knowledge {
  /** The module whose default export is the game. */
  readonly file: string;
  readonly name: string;
  readonly start?: string;
  readonly capacity: number;
  /** Each component's fields, by its name. */
  readonly components: Readonly<Record<string, Fields>>;
  /** The components that a system of the game's own may run. */
  readonly runByOwnSystems: readonly string[];
  /** Each resource's initial value, by its name. */
  readonly resources: Readonly<Record<string, object>>;
  /** Each system's parameters, by its name. */
  readonly params: Readonly<Record<string, Tunables>>;
  /** For each system that has none of its `needs` beside it, their names. */
  readonly lacking: Readonly<Record<string, readonly string[]>>;
  /** Left out if the game runs no automata. */
  readonly vocabulary?: Vocabulary;
  /** Each event's fields, by its name. */
  readonly events: Readonly<Record<string, Fields>>;
  /** Left out if the game runs no scripts. */
  readonly story?: ScriptVocabulary;
  /** The content that is written in the code. */
  readonly inline: Content;
}
