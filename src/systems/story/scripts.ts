import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { STORY_CONDITIONS } from '../../minds/scripts/conditions.js';
import { runScripts, startScript } from '../../minds/scripts/runner.js';
import type { ScriptVocabulary } from '../../minds/scripts/vocabulary.js';
import type { Vocabulary } from '../../minds/vocabulary.js';
import { defineSystem, type TickSystem } from '../../world/definition/system.js';
import { music } from '../looks/music.js';
import { dialogue } from './dialogue.js';
import { translations } from './translations.js';
import { tweens } from './tweens.js';

/**
 * The `scripts` system with a game's own steps and conditions, to add in its place:
 * `addSystems(topDown, scriptsWith({ steps: { heal } }))`. Scripts and automata share all conditions.
 */
/* @__NO_SIDE_EFFECTS__ */
export function scriptsWith({ steps = {}, conditions }: Partial<ScriptVocabulary>): TickSystem {
  const lends: Vocabulary = { actions: { script: startScript }, conditions: { ...STORY_CONDITIONS, ...conditions } };
  const system = defineSystem({
    name: 'scripts',
    after: ['input', '*'],
    needs: [dialogue, tweens, translations, music],
    params: {
      reach: tunable(14, {
        min: 0,
        max: 200,
        unit: 'px',
        doc: tooltip('The widest gap across which a player can talk'),
      }),
      pageLength: tunable(130, {
        min: 10,
        max: 2000,
        step: 1,
        doc: tooltip('A text of more letters is cut into pages'),
      }),
    },
    setup: runScripts,
  });
  return Object.assign(system, { lends, steps });
}

/** Runs the content's scripts: conversations and cut-scenes. It brings `dialogue`, `tweens`, `translations` and `music`. */
export const scripts = scriptsWith({});
