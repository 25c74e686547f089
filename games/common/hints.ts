import type { World } from 'foxglow';

/** The start of a hint such as "Press Enter to go on", for the device in use. */
export const pressOrTap = (world: World): string => (world.page.device === 'touch' ? 'Tap' : 'Press {confirm}');

/** Whether a line of controls is of use. On a touch screen, the buttons carry their own names. */
export const showsControls = (world: World): boolean => world.page.device !== 'touch';
