import { Speech, type SpeechPage } from '../../components/interface/story.js';
import { defaultLanguage, translated } from '../../content/languages.js';
import type { SpeakerData, StepData } from '../../content/story.js';
import { markup } from '../../render/text/markup.js';
import type { World } from '../../world/world.js';

const HOLD = 'dialogue';

/** Opens and closes the dialogue box. Play stands while it waits for the player. */
export interface Speaking {
  open(step: StepData, script: SpeakerData, choices: string[]): void;
  /** Lets the script go on, with the index of a choice if there were any. */
  answer(choice?: number): void;
  close(): void;
}

export function speakingOf(world: World): Speaking {
  const speech = world.resource(Speech);

  function pagesOf(text: string): SpeechPage[] {
    const spans = markup(translated(world.content, text));
    const length = spans.reduce((sum, span) => sum + (span.text?.length ?? 1), 0) || 1;
    const parts = Math.ceil(length / Number(world.params.scripts.pageLength));
    return Array.from({ length: parts }, (_, part) => ({ text, part, parts, letters: Math.ceil(length / parts) }));
  }

  return {
    open(step, script, choices) {
      const { speaker = '', portrait = '' } = step.speaker === undefined ? { ...script, ...step } : step;
      const pages = [step.say ?? []].flat().flatMap(pagesOf);
      // A replay tells the content that its run has used by the names that the world has met.
      world.textId(defaultLanguage(world.content));
      Object.assign(speech, { state: 'open', speaker, portrait, mood: step.mood ?? '', pages, choices });
      world.clock().hold(HOLD);
    },
    answer(choice = 0) {
      speech.state = 'answered';
      speech.answer = choice;
      world.clock().release(HOLD);
    },
    close() {
      Object.assign(speech, Speech.initial, { pages: [], choices: [], hasPointer: speech.hasPointer });
      world.clock().release(HOLD);
    },
  };
}
