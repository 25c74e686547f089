import * as v from 'valibot';
import type { Source, Sources } from '../../devtools/link-protocol.js';
import { type ContentFolders, isInside } from '../content/folders.js';
import type { Knowledge } from '../content/knowledge.js';
import { isError, loadContent } from '../content/load.js';
import { scenarioFile } from '../content/shape/scenario.js';
import { attempt, showPath } from '../files/problem.js';
import { extensionOf, readText } from '../files/read.js';

/** A game's content files as the dev tools work on them. */
export function sourcesOf(folders: ContentFolders, game: Knowledge, loaded = loadContent(folders, game)): Sources {
  const { content, origins, dataFiles, problems } = loaded;
  const show = (file: string): string => showPath(file, folders.root);
  const faulty = new Set(problems.filter(isError).map(({ file }) => file));
  const broken = (file: string): Source => ({
    file: show(file),
    text: attempt([], () => readText(file)) ?? '',
    isBroken: true,
  });
  const scenarios = Object.entries(content.scenarios ?? {}).flatMap(([scenario, data]): Source[] => {
    const { file, json } = origins.get(['scenarios', scenario]) ?? {};
    if (file === undefined) return [];
    if (!data || (json && faulty.has(file) && !v.is(scenarioFile, json.value))) return [{ ...broken(file), scenario }];
    return [{ file: show(file), scenario, text: json?.text }];
  });
  const unread = [...faulty].filter(
    (file) =>
      isInside(folders.data, file) && extensionOf(file) === '.json' && !dataFiles.some((json) => json.file === file),
  );
  const data = [...dataFiles.map(({ file, text }) => ({ file: show(file), text })), ...unread.map(broken)];
  return {
    game: game.name,
    data: show(folders.data),
    scenarios: show(folders.scenarios),
    files: [...data, ...scenarios],
  };
}
