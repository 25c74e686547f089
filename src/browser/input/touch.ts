import type { Session } from '../session.js';
import { POINTER_EVENTS } from './pointers.js';

const DIRECTIONS = ['left', 'right', 'up', 'down'];
const DEFAULT_BUTTONS = [...DIRECTIONS, 'jump', 'fire', 'confirm'];
const LETTERS = 'color:#fff;font:600 11px system-ui,sans-serif;user-select:none;-webkit-user-select:none';
const ROUND =
  'position:relative;display:grid;place-items:center;flex:none;border-radius:50%;pointer-events:auto;' +
  'touch-action:none;background:#14121f88;box-shadow:inset 0 0 0 2px #fff6;opacity:.7;';

/** The directions that a thumb presses, at `x`, `y` from the pad's centre in radii. Diagonals are the narrower. */
export function padDirections(x: number, y: number): string[] {
  const least = Math.max(0.2, Math.hypot(x, y) * 0.5);
  return DIRECTIONS.filter((_, index) => [-x, x, -y, y][index] > least);
}

function box(css: string, text = ''): HTMLElement {
  const element = document.createElement('div');
  element.style.cssText = css;
  element.textContent = text;
  return element;
}

/** Each finger that lands on the element works it until it lifts, wherever it slides. */
function tracked(
  { controls, signal }: Session,
  element: HTMLElement,
  own: readonly string[],
  pressed: (x: number, y: number) => readonly string[] = () => own,
): HTMLElement {
  const fingers = new Map<number, readonly string[]>();
  const follow = ({ type, pointerId, buttons, clientX, clientY }: PointerEvent): void => {
    const { left, top, width } = element.getBoundingClientRect();
    const radius = width / 2;
    if (!buttons || type === 'pointerleave') fingers.delete(pointerId);
    else fingers.set(pointerId, pressed((clientX - left) / radius - 1, (clientY - top) / radius - 1));
    const now = [...fingers.values()].flat();
    for (const action of own) controls.set(`Touch:${action}`, now.includes(action));
    element.style.opacity = now.length > 0 ? '1' : '.7';
  };
  for (const type of [...POINTER_EVENTS, 'pointerleave'] as const) element.addEventListener(type, follow, { signal });
  element.dataset.touch = own.join(' ');
  return element;
}

function show({ display, signal }: Session, element: HTMLElement): void {
  display.stage.append(element);
  signal.addEventListener('abort', () => element.remove());
}

export const isTouchScreen = (): boolean => matchMedia('(pointer:coarse)').matches;

export function addPauseButton(session: Session): void {
  const button = box(
    `${ROUND}${LETTERS};position:absolute;top:8px;right:8px;width:44px;height:44px;font-size:18px`,
    'II',
  );
  if (isTouchScreen()) show(session, tracked(session, button, ['cancel']));
}

/** Lays a pad and buttons over the bottom corners of the game. */
export function addTouchControls(session: Session, actions: readonly string[] = DEFAULT_BUTTONS): void {
  const layer = box(
    `position:absolute;inset:auto 12px 12px;display:flex;align-items:end;gap:10px;pointer-events:none;${LETTERS}`,
  );

  const directions = DIRECTIONS.filter((direction) => actions.includes(direction));
  if (directions.length > 0) {
    const pad = box(`${ROUND}width:116px;height:116px`);
    for (const direction of directions) {
      const turn = [270, 90, 0, 180][DIRECTIONS.indexOf(direction)];
      const arrow =
        'position:absolute;border:9px solid #0000;border-top:0;border-bottom:13px solid;pointer-events:none';
      pad.append(box(`${arrow};transform:rotate(${turn}deg) translateY(-37px)`));
    }
    layer.append(tracked(session, pad, directions, padDirections));
  }
  layer.append(box('flex:1'));
  for (const action of actions.filter((name) => !DIRECTIONS.includes(name)).reverse()) {
    layer.append(tracked(session, box(`${ROUND}width:58px;height:58px`, action), [action]));
  }
  show(session, layer);
}
