export {
  Curtain,
  Flags,
  Script,
  type ScriptCursor,
  ScriptEnded,
  type ScriptRun,
  Speech,
  type SpeechPage,
  Story,
} from '../components/interface/story.js';
export { Tween, TweenEnded } from '../components/looks/tween.js';
export { translated } from '../content/languages.js';
export type { ChoiceData, LanguageData, ScriptData, ScriptPlace, SpeakerData, StepData } from '../content/story.js';
export type { Easing, EasingCurve, TweenData, TweenMove, TweenValues } from '../content/tween.js';
export { type ScriptRunner, scriptRunner, withScriptVocabulary } from '../minds/scripts/runner.js';
export { type Scripts, scriptsOf } from '../minds/scripts/scripts.js';
export { defineStep, type ScriptStep, type ScriptVocabulary } from '../minds/scripts/vocabulary.js';
export { spriteBounds } from '../render/sprite-bounds.js';
export { ease } from '../rules/easing.js';
export { type Tweens, tweensOf } from '../rules/tweening.js';
export { dialogue } from '../systems/story/dialogue.js';
export { dialogueRender } from '../systems/story/dialogue-render.js';
export { scripts, scriptsWith } from '../systems/story/scripts.js';
export { translations } from '../systems/story/translations.js';
export { tweens } from '../systems/story/tweens.js';
