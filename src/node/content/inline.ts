import fs from 'node:fs';
import type { Content } from '../../content/content.js';
import type { Legend } from '../../content/scenario.js';
import { isParts } from '../../core/entities/component.js';
import { partsAsData } from '../../world/edit.js';
import { type Problem, placesIn } from '../files/problem.js';
import type { Knowledge } from './knowledge.js';
import { mapValues } from './records.js';
import { type Locate, Report } from './report.js';
import { inlineContent } from './shape/data.js';
import { siftShape } from './shape/sift.js';

/**
 * Finds content in a module's text, as well as can be done without parsing it: each key of the path is
 * looked for after the one before, and then the value. What is written in another module gets the last match.
 */
export function locateInCode(file: string, content: object): Locate {
  let text: string | undefined;
  return (path, part) => {
    text ??= fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '';
    const code = text;
    let at = 0;
    let value: unknown = content;
    const find = (word: string, before: string, after: string): boolean => {
      const pattern = new RegExp(before + word.slice(0, 200).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + after, 'g');
      pattern.lastIndex = at;
      const match = pattern.exec(code);
      at = match?.index ?? at;
      return match !== null;
    };
    for (const step of path) {
      value = (value as Record<string, unknown> | undefined)?.[step];
      if (typeof step === 'string') find(step, `(?<![\\w$])['"]?`, `['"]?\\s*[:(]`);
    }
    const isFound = part !== 'key' && typeof value === 'string' && find(value, '[\'"`]', '');
    return placesIn(file, code)(isFound && typeof part === 'object' ? at + 1 + part.character : at);
  };
}

/** The content in a game's code as plain data of a good shape, in which components are named as in files. */
export function siftInline({ inline, file }: Knowledge, problems: Problem[]): Content {
  const types = mapValues(inline.types, (type) => (isParts(type) ? partsAsData(type) : type));
  // A character that lists components is a type of that name.
  const plainLegend = (legend: Legend | undefined): object =>
    mapValues(legend, (entry, character) => {
      if (!isParts(entry)) return entry;
      types[character] ??= {};
      return { type: character, ...partsAsData(entry) };
    });
  const scenarios = mapValues(inline.scenarios, (scenario) =>
    typeof scenario === 'object' && scenario && 'legend' in scenario
      ? { ...scenario, legend: plainLegend(scenario.legend) }
      : scenario,
  );
  const plain = { ...inline, types, scenarios, legend: plainLegend(inline.legend) };
  return siftShape(inlineContent, plain, new Report(problems, locateInCode(file, plain))) as Content;
}

/** Both contents as one. Where both have an entry, the one in a file wins. */
export function withInline(files: Content, inline: Content): Content {
  const isRecord = (value: unknown): value is object => typeof value === 'object' && !Array.isArray(value);
  const merged: Record<string, unknown> = { ...inline };
  for (const [name, section] of Object.entries(files)) {
    merged[name] = isRecord(section) ? { ...(merged[name] as object), ...section } : section;
  }
  return merged;
}
