/** Makes an element. Strings among the children stay text. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className = '',
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** SVG paths, to be stroked on a grid of 16 by 16. */
export const ICONS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10M11 3v10',
  step: 'M3.5 3.5v9l6.5-4.5zM13 3v10',
  restart: 'M3 8a5 5 0 1 0 1.8-3.8M3 2.5v3h3',
  boxes: 'M2.5 2.5h7v7h-7zM6.5 12v1.5h7v-7H12',
  limits: 'M8 2v12M2 8h12M6 2h4M6 14h4M2 6v4M14 6v4',
  states: 'M2.5 3h11v7.5H8l-3 3v-3H2.5z',
  panel: 'M2 3h12v10H2zM10 3v10',
  bin: 'M3 4.5h10M6 4.5v-2h4v2M4.5 4.5l.5 9h6l.5-9',
  close: 'M4 4l8 8M12 4l-8 8',
} as const;

export function icon(path: string): SVGElement {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', path);
  return svg;
}

export interface ButtonOptions {
  /** Shown, unless there is an icon; then it is the button's name and tooltip. */
  readonly label: string;
  /** A path like those in `ICONS`. */
  readonly icon?: string;
  readonly tip?: string;
  readonly primary?: boolean;
  readonly onClick: (button: HTMLButtonElement) => void;
}

/** A button in the tools' theme. Set its `ariaPressed` to show it as switched on. */
export function button({ label, icon: path, tip, primary, onClick }: ButtonOptions): HTMLButtonElement {
  const made = element('button', primary ? 'fg-button fg-primary' : 'fg-button', path ? icon(path) : label);
  made.type = 'button';
  made.title = tip ?? (path ? label : '');
  if (path) made.ariaLabel = label;
  made.addEventListener('click', () => onClick(made));
  return made;
}

/** Changes an element's text only if it differs, which spares layout and keeps a selection. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
