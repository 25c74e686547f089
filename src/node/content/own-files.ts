import fs from 'node:fs';
import type { Content, SoundData } from '../../content/content.js';
import { type JsonFile, type JsonPath, parseJson, readJson } from '../files/json.js';
import { attempt, type Problem, problemAt, quote, showPath, startOf } from '../files/problem.js';
import { extensionOf, readBytes, readText, resolveReference, stemOf } from '../files/read.js';
import {
  type FontDeclaration,
  type ForeignFile,
  foreignKind,
  type ImportSettings,
  type SheetDeclaration,
  type TerrainDeclaration,
} from '../import/index.js';
import { Draft } from './draft.js';
import { type ContentFolders, filesIn, isInside, naturalOrder } from './folders.js';
import { locateIn } from './origins.js';
import { Report, showValue } from './report.js';
import { dataFile } from './shape/data.js';
import { scenarioFile } from './shape/scenario.js';
import { siftShape } from './shape/sift.js';
import { FORMAT_VERSION } from './shape/values.js';

/** Texts that stand in for files, by absolute path, to try a change before it is made. `null` is no file. */
export type Proposal = ReadonlyMap<string, string | null>;

const AUDIO = ['.ogg', '.mp3', '.wav', '.m4a', '.aac', '.opus', '.flac', '.webm'];
const NEARLY_JSON = ['.jsonc', '.json5', '.yaml', '.yml', '.toml'];

/** Reads Foxglow's own files in a game's folders, and sets aside those of other tools. */
export class OwnFiles {
  readonly draft: Draft;
  readonly foreign: ForeignFile[] = [];
  readonly sheets: SheetDeclaration[] = [];
  readonly fonts: FontDeclaration[] = [];
  readonly terrains: TerrainDeclaration[] = [];
  readonly settings: { slopes?: boolean } = {};
  /** Audio files, by the address that stands for each in the content. */
  readonly assets = new Map<string, string>();
  /** Every file that was read or looked for. */
  readonly files: string[];
  /** The data files that could be parsed. */
  readonly dataFiles: JsonFile[] = [];
  /** The text of each data file that could not be used; empty if it is not all there. */
  private readonly unusedTexts: string[] = [];

  constructor(
    readonly folders: ContentFolders,
    private readonly problems: Problem[],
    private readonly proposal: Proposal = new Map(),
  ) {
    this.draft = new Draft(folders.root, problems);
    const found = [folders.data, folders.scenarios].flatMap((folder) => filesIn(folder, problems));
    this.files = [...new Set([...found, ...proposal.keys()])].filter((file) => proposal.get(file) !== null);
    for (const file of this.files.toSorted(naturalOrder)) this.read(file);
  }

  /** Whether a name that seems unknown may be defined in a data file that could not be used. */
  mayDefine(name: string): boolean {
    return this.unusedTexts.some((text) => text === '' || text.includes(JSON.stringify(name)));
  }

  private read(file: string): void {
    const extension = extensionOf(file);
    if (extension === '.json') this.readJson(file);
    else if (foreignKind(file)) this.foreign.push({ file });
    else if (NEARLY_JSON.includes(extension)) {
      const message = `${extension} files are not read; write it as .json, which may have comments`;
      this.problems.push(problemAt(startOf(file), message, 'warning'));
    }
  }

  private readJson(file: string): void {
    const text = this.proposal.get(file);
    const json = attempt(this.problems, () => (typeof text === 'string' ? parseJson(file, text) : readJson(file)));
    if (json && foreignKind(file, json.value)) {
      this.foreign.push({ file, json });
      return;
    }
    const isScenario = isInside(this.folders.scenarios, file);
    const sections = json && this.sift(json, isScenario);
    if (isScenario) {
      const locate = json ? locateIn(json, 2) : () => startOf(file);
      this.draft.add({ scenarios: { [stemOf(file)]: sections } }, { file, json, locate });
    } else if (json && sections) this.addData(json, sections);
    else {
      const unused = text ?? attempt([], () => readText(file)) ?? '';
      this.unusedTexts.push(unused.trimEnd().endsWith('}') && unused.length < 1e6 ? unused : '');
    }
  }

  /** The file's fields of a good shape, without its header; nothing if its version is not this release's. */
  private sift(json: JsonFile, isScenario: boolean): Content | undefined {
    const report = new Report(this.problems, locateIn(json));
    let { value } = json;
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
      const { version } = value as { version?: unknown };
      if (Number.isInteger(version) && Number(version) > FORMAT_VERSION) {
        const newest = `this Foxglow reads up to version ${FORMAT_VERSION}`;
        report.error(['version'], `the file has version ${version}, and ${newest}; update the foxglow package`);
        return undefined;
      }
      const mend = `"version": ${FORMAT_VERSION}`;
      if (version === undefined) report.error([], `the file has no version; add ${mend}`);
      else if (version !== FORMAT_VERSION)
        report.error(['version'], `${showValue(version)} is no version; write ${mend}`);
      value = { ...value, version: FORMAT_VERSION };
    }
    const kept = siftShape(isScenario ? scenarioFile : dataFile, value, report);
    if (!kept) return undefined;
    const { $schema: _schema, version: _version, ...sections } = kept as Record<string, unknown>;
    return sections;
  }

  private addData(
    json: JsonFile,
    { import: settings, fonts, ...sections }: Content & { import?: ImportSettings },
  ): void {
    this.settings.slopes ||= settings?.slopes;
    this.dataFiles.push(json);
    for (const [name, font] of Object.entries(fonts ?? {}))
      if (font && 'file' in font)
        this.fonts.push({ name, font: font as FontDeclaration['font'], json, path: ['fonts', name] });
    const sprites = Object.entries(sections.sprites ?? {}).filter(([name, sheet]) => {
      if (!sheet || !('file' in sheet)) return true;
      this.sheets.push({ name, sheet: sheet as SheetDeclaration['sheet'], json, path: ['sprites', name] });
      return false;
    });
    const tiles = Object.entries(sections.tiles ?? {}).filter(([name, tile]) => {
      if (!tile?.terrain || !('file' in tile.terrain)) return true;
      this.terrains.push({ name, tile: { ...tile, terrain: tile.terrain }, json, path: ['tiles', name] });
      return false;
    });
    const sounds = Object.entries(sections.sounds ?? {}).map(([name, sound]) => [name, this.link(json, name, sound)]);
    const linked = {
      ...sections,
      sprites: Object.fromEntries(sprites),
      tiles: Object.fromEntries(tiles),
      sounds: Object.fromEntries(sounds),
    };
    this.draft.add(linked, { file: json.file, json, locate: locateIn(json) });
  }

  /** Turns a sound's `file`, which may be a list, into addresses. */
  private link(json: JsonFile, name: string, sound?: SoundData & { file?: string | string[] }): SoundData | undefined {
    if (!sound || !('file' in sound)) return sound;
    const { file, ...rest } = sound;
    const path = ['sounds', name, 'file'];
    const rival = ['url', 'urls'].find((key) => key in rest);
    if (rival) {
      this.problems.push(problemAt(json.locate(path), `${quote(name)} has both "file" and "${rival}"; keep one`));
      return rest;
    }
    if (typeof file === 'string') return { ...rest, url: this.addressOf(json, path, file) };
    // A `file` that was refused for its shape is undefined, and still counts as the sound's source.
    return { ...rest, urls: file?.map((reference, index) => this.addressOf(json, [...path, index], reference)) };
  }

  /** Makes the audio file that is named at `path` an asset. */
  private addressOf(json: JsonFile, path: JsonPath, reference: string): string {
    const file = resolveReference(json.file, reference);
    const refuse = (message: string): unknown => this.problems.push(problemAt(place(), message));
    const place = (): ReturnType<JsonFile['locate']> => json.locate(path);
    if (!AUDIO.includes(extensionOf(file))) refuse(`${quote(reference)} is not audio; use ${AUDIO.join(', ')}`);
    else if (/[?#]/.test(reference)) refuse(`${quote(reference)} cannot be an address; rename it without ? and #`);
    else {
      this.files.push(file);
      if (!fs.existsSync(file)) attempt(this.problems, () => readBytes(file, place));
    }
    const url = showPath(file, this.folders.root);
    this.assets.set(url, file);
    return url;
  }
}
