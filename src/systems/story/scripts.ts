import { Player } from '../../components/bodies/motion.js';
import { Curtain, Story } from '../../components/interface/story.js';
import { Camera } from '../../components/looks/camera.js';
import { tunable } from '../../core/params.js';
import { tooltip } from '../../core/tooltip.js';
import { scriptRunner, withScriptVocabulary } from '../../minds/scripts/runner.js';
import { scriptsOf } from '../../minds/scripts/scripts.js';
import type { ScriptVocabulary } from '../../minds/scripts/vocabulary.js';
import { tweensOf } from '../../rules/tweening.js';
import { defineSystem, type TickSystem } from '../../world/definition/system.js';
import type { World } from '../../world/world.js';
import { music } from '../looks/music.js';
import { dialogue } from './dialogue.js';
import { translations } from './translations.js';
import { tweens } from './tweens.js';

/** The most ticks of script that one tick of a skip gets through. */
const SKIPPED_AT_ONCE = 600;
/** The seconds in which a fade that a script left behind clears. */
const LIFT = 0.5;

function setup(world: World): () => void {
  const scripts = scriptsOf(world);
  const story = world.resource(Story);
  const curtain = world.resource(Curtain);
  const camera = world.resource(Camera);
  const players = world.query(Player);
  const tweens = tweensOf(world);
  const runner = scriptRunner(world);

  return () => {
    runner.begin();
    // Nobody is to play on in the dark.
    if (curtain.level > 0 && !story.runs.some((run) => run.fades))
      curtain.level = Math.max(0, curtain.level - world.dt / LIFT);
    if (story.runs.length === 0) return;
    if (scripts.current) for (const e of players.entities) runner.halt(e);
    if (story.skipping) camera.cut = true;
    scripts.tidy();
    runner.advance();
    // A skip plays the same ticks in the same order, but only those of scripts and tweens.
    for (let count = 0; runner.canHurry() && count < SKIPPED_AT_ONCE; count++) {
      tweens.advance();
      runner.advance();
    }
  };
}

/**
 * The `scripts` system with a game's own steps and conditions, to add in its place:
 * `addSystems(topDown, scriptsWith({ steps: { heal } }))`. Scripts and automata share all conditions.
 */
/* @__NO_SIDE_EFFECTS__ */
export function scriptsWith(vocabulary: Partial<ScriptVocabulary>): TickSystem {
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
    setup,
  });
  return withScriptVocabulary(system, vocabulary);
}

/** Runs the content's scripts: conversations and cut-scenes. It brings `dialogue`, `tweens`, `translations` and `music`. */
export const scripts = scriptsWith({});
