/** The controls bound to each action: `KeyboardEvent.code` values, `Mouse0`, and `Pad0:14` for a gamepad's button. */
export type Actions = Readonly<Record<string, readonly string[]>>;

/** Every game has these; its own `actions` add to them or rebind them. Those ending in 2 are the second player's. */
export const DEFAULT_ACTIONS: Actions = {
  left: ['ArrowLeft', 'KeyA', 'Pad0:14'],
  right: ['ArrowRight', 'KeyD', 'Pad0:15'],
  up: ['ArrowUp', 'KeyW', 'Pad0:12'],
  down: ['ArrowDown', 'KeyS', 'Pad0:13'],
  jump: ['Space', 'Pad0:0'],
  fire: ['KeyX', 'Pad0:2'],
  confirm: ['Enter', 'NumpadEnter', 'Pad0:9'],
  cancel: ['Escape', 'Pad0:8'],
  pointer: ['Mouse0'],
  left2: ['Pad1:14'],
  right2: ['Pad1:15'],
  up2: ['Pad1:12'],
  down2: ['Pad1:13'],
  jump2: ['Pad1:0'],
  fire2: ['Pad1:2'],
};
