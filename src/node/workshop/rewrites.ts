import fs from 'node:fs';
import path from 'node:path';
import { own } from '../../core/json.js';
import type { ParamValue } from '../../core/params.js';
import type { TunedValue } from '../../devtools/link-protocol.js';
import { scenarioData } from '../../world/game.js';
import type { ContentFolders } from '../content/folders.js';
import type { Knowledge } from '../content/knowledge.js';
import type { LoadedContent } from '../content/load.js';
import { componentsOf } from '../content/meaning/components.js';
import { entriesOf } from '../content/records.js';
import { FORMAT_VERSION } from '../content/shape/values.js';
import type { JsonPath } from '../files/json.js';
import { quote, showPath } from '../files/problem.js';
import { setValue } from './set-value.js';

const NEW_PARAMS_FILE = `{\n  "version": ${FORMAT_VERSION},\n  "params": {}\n}\n`;

/** The new texts of the files that some changes to values touch. Nothing is written. */
export class Rewrites {
  readonly texts = new Map<string, string>();

  constructor(
    private readonly folders: ContentFolders,
    private readonly loaded: LoadedContent,
  ) {}

  /** Sets a value in the file that it came from. */
  tune({ path: at, value }: TunedValue): void {
    const origin = this.loaded.origins.find(at);
    const name = quote(at.slice(0, 2).join('.'));
    if (origin?.json) this.set(origin.json, at[0] === 'scenarios' ? at.slice(2) : at, value);
    else if (origin) throw new Error(`${name} comes from ${showPath(origin.file, this.folders.root)}; change it there`);
    else if (at[0] === 'params') this.set(this.paramsFile(), at, value);
    else throw new Error(`${name} is not in a content file; change it in the code, or move it to data/`);
  }

  /** Makes whatever names a scenario in the game's own files name another. */
  relink(game: Knowledge | undefined, from: string, to: string): void {
    const { content, origins } = this.loaded;
    const follow = (at: JsonPath): void => {
      if (origins.find(at)?.json) this.tune({ path: at, value: to });
    };
    const followIn = (at: JsonPath, holders: object | undefined): void => {
      for (const [key, holder] of entriesOf(holders as Record<string, object>)) {
        for (const [component, values] of typeof holder === 'object' ? componentsOf(holder) : []) {
          for (const [field, value] of Object.entries(values)) {
            if (value !== from || own(own(game?.components, component), field)?.of !== 'scenarios') continue;
            follow([...at, Array.isArray(holders) ? Number(key) : key, component, field]);
          }
        }
      }
    };
    followIn(['types'], content.types);
    followIn(['legend'], content.legend);
    for (const [name] of entriesOf(content.scenarios)) {
      const { next, legend, objects } = scenarioData(content, name);
      if (next === from) follow(['scenarios', name, 'next']);
      followIn(['scenarios', name, 'legend'], legend);
      followIn(['scenarios', name, 'objects'], objects);
    }
  }

  private set({ file, text }: { file: string; text: string }, at: JsonPath, value: ParamValue): void {
    this.texts.set(file, setValue(this.texts.get(file) ?? text, at, value));
  }

  /** Where a parameter goes that no file sets yet. */
  private paramsFile(): { file: string; text: string } {
    const { dataFiles } = this.loaded;
    const file = path.join(this.folders.data, 'params.json');
    const found =
      dataFiles.find((json) => json.file === file) ?? dataFiles.find((json) => 'params' in (json.value as object));
    if (found) return found;
    if (fs.existsSync(file)) throw new Error(`${showPath(file, this.folders.root)} has errors; mend them first`);
    return { file, text: NEW_PARAMS_FILE };
  }
}
