import { playableScenarios } from '../../../world/definition/game.js';
import { demonstrator } from '../../demonstration.js';
import type { Finding, News } from '../../exploring/job.js';
import { startExploring } from '../../exploring/start.js';
import type { Host } from '../../host.js';
import { button, element, ICONS, setText } from '../../kit/dom.js';
import type { Editor } from '../editor.js';
import type { Viewport } from '../viewport.js';

/** Edits that follow each other within this time, in ms, start one exploration. */
const SETTLE_MS = 400;

const keyOf = ({ scenario, type, x, y }: Finding): string => JSON.stringify([scenario, type, x, y]);

/** The Explore button, and what it finds: marks on the level and a list beside it. While on, it follows each edit. */
export class Findings {
  readonly button = button({
    label: 'Explore',
    tip: 'Look for traps and for what is out of reach, again after each edit',
    onClick: () => this.editor.attempt(() => (this.scenario === undefined ? this.begin() : this.end())),
  });
  /** To lie over the viewport. */
  readonly element = element('div', 'fe-findings');
  private readonly words = element('output');
  private readonly list = element('div');
  private readonly marks = element('div', 'fe-marks');
  private readonly demonstrate: ReturnType<typeof demonstrator>;
  /** Where the exploration starts; nothing while it is off. */
  private scenario: string | undefined;
  private findings: readonly Finding[] = [];
  private run = new AbortController();

  /** `leave` puts the editor away, for a replay to be watched. */
  constructor(
    private readonly host: Host,
    private readonly editor: Editor,
    viewport: Viewport,
    private readonly leave: () => void,
  ) {
    const close = button({ label: 'Stop exploring', icon: ICONS.close, onClick: () => this.end() });
    this.demonstrate = demonstrator(host);
    this.element.append(this.marks, element('section', '', element('header', '', this.words, close), this.list));
    this.end();
    host.onChange(() => this.scenario !== undefined && this.restart(SETTLE_MS));
    editor.watch(
      () => [editor.sheet.name, this.findings.map(keyOf).join()],
      () => this.show(),
    );
    editor.refreshers.push(() => {
      const { view, zoom } = viewport;
      this.marks.style.cssText = `--left: ${view.x}; --top: ${view.y}; --zoom: ${zoom}px`;
      this.element.style.top = `${viewport.element.offsetTop}px`;
    });
  }

  private begin(): void {
    const { level, preview, sheet } = this.editor;
    const hasPlayer = preview.items.some((item) => preview.has(item, 'player'));
    if (level.menu) throw new Error('A menu has nothing to explore');
    if (!hasPlayer && !level.room) throw new Error('Set the player’s start first (S)');
    this.scenario = hasPlayer ? sheet.name : playableScenarios(preview.game)[0];
    this.restart(0);
  }

  private end(): void {
    this.run.abort();
    this.scenario = undefined;
    this.tell(undefined);
  }

  private restart(delay: number): void {
    const { host, editor, scenario = '' } = this;
    this.run.abort();
    this.run = new AbortController();
    const signal = AbortSignal.any([this.run.signal, host.signal]);
    this.tell({ words: 'exploring', isOver: false, findings: [], reached: [] });
    const explore = (): Promise<void> =>
      startExploring(host, scenario, signal, (news) => this.tell(news)).catch((error) => {
        this.end();
        editor.notify(error);
      });
    setTimeout(() => signal.aborted || explore(), delay);
  }

  private tell(news: News | undefined): void {
    this.findings = news?.findings ?? [];
    this.button.ariaPressed = String(news !== undefined);
    this.element.hidden = !news;
    const isClean = news?.isOver && this.findings.length === 0;
    setText(this.words, `${this.scenario}: ${news?.words}${isClean ? '; no trap, and all was touched' : ''}`);
    this.editor.solution = news && { route: [], reached: news.reached };
    this.editor.update();
  }

  private show(): void {
    const buttonFor = (finding: Finding, label: string): HTMLElement => {
      const tip = finding.type
        ? 'No run touched it. Play the one that came nearest'
        : 'No run got out. Play the way in';
      const made = button({ label, tip, onClick: () => this.editor.attempt(() => this.play(keyOf(finding))) });
      made.classList.add(finding.type ? 'fe-unreached' : 'fe-trap');
      made.style.cssText = `--x: ${finding.x + (finding.type ? 6 : 0)}; --y: ${finding.y}`;
      return made;
    };
    const nameOf = ({ type }: Finding): string => (type ? `Unreached ${type}` : 'Trap');
    const placeOf = ({ scenario, x, y }: Finding): string => `${scenario} ${Math.round(x)}, ${Math.round(y)}`;
    const here = this.findings.filter(({ scenario }) => scenario === this.editor.sheet.name);
    this.marks.replaceChildren(...here.map((finding) => buttonFor(finding, nameOf(finding))));
    this.list.replaceChildren(...this.findings.map((one) => buttonFor(one, `${nameOf(one)} at ${placeOf(one)}`)));
  }

  private play(key: string): void {
    const script = this.findings.find((finding) => keyOf(finding) === key)?.script;
    if (!script) throw new Error('No run got into that scenario');
    this.leave();
    this.demonstrate(this.scenario ?? '', script);
    this.host.notify('Press any key to take over. F2 goes back to the editor.');
  }
}
