import { quote } from '../../files/problem.js';
import { entriesOf } from '../records.js';
import { checkSound, checkSprite, checkTile } from './art.js';
import { checkAutomaton, checkStatus } from './behaviour.js';
import type { Context } from './context.js';
import { checkFonts } from './fonts.js';
import { checkTexts } from './languages.js';
import { checkRooms } from './rooms.js';
import { checkLegend, checkScenario } from './scenarios.js';
import { writtenSteps } from './script-steps.js';
import { checkScripts } from './scripts.js';
import { checkParams } from './settings.js';
import { checkTween } from './tweens.js';
import { checkTypes } from './types.js';

/** Checks that every name in the content stands for something, and that every value suits the game's code. */
export function checkMeaning(context: Context): void {
  const { content, game } = context;
  for (const [name] of entriesOf(content.sprites)) checkSprite(context, name);
  for (const [name, tile] of entriesOf(content.tiles)) checkTile(context, ['tiles', name], tile);
  for (const [name, sound] of entriesOf(content.sounds)) checkSound(context, name, sound);
  for (const [name, status] of entriesOf(content.statuses)) checkStatus(context, name, status);
  for (const [name, automaton] of entriesOf(content.automata)) checkAutomaton(context, name, automaton);
  for (const [name, tween] of entriesOf(content.tweens)) checkTween(context, ['tweens', name], tween);
  const steps = writtenSteps(content);
  checkScripts(context, steps);
  checkTexts(context, steps);
  checkFonts(context);
  checkParams(context, ['params'], content.params);
  const types = checkTypes(context);
  checkLegend(context, types, ['legend'], content.legend, 'any');
  for (const [name] of entriesOf(content.scenarios)) checkScenario(context, types, name);
  checkRooms(context);
  context.refer(['start'], game?.start, 'scenarios');
  for (const [system, needs] of Object.entries(game?.lacking ?? {})) {
    const lack = `the system ${quote(system)} lacks ${needs.map(quote).join(', ')}, which it needs`;
    context.report.warn(['systems'], `${lack}; add it with addSystems(list, ${system}), not in the list itself`, 'key');
  }
}
