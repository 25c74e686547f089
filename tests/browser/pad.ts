/** A gamepad as a browser reports it. `pressed` lists the numbers of the buttons that are down. */
export const pad = ({ pressed = [], ...more } = {}) => ({
  connected: true,
  id: 'Pad',
  mapping: 'standard',
  axes: [0, 0],
  buttons: Array.from({ length: 17 }, (_, button) => ({ pressed: pressed.includes(button) })),
  ...more,
});

/** Gives each gamepad the `index` of its place in the list. */
export const plugged = (pads) => pads.map((each, index) => each && { ...each, index });
