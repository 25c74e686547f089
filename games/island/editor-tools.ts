// A tool for the scenario editor. Only the page that opens the dev tools imports it, so the game does not carry it.
import type { EditorTool } from 'foxglow/devtools';

const CROWNS = ['oakCrown', 'oakCrownDark', 'oakCrown', 'pineCrown', 'oakCrownRed'];

/** A tree is two tiles: a trunk among the scenery, and a crown in front of whoever walks under it. Sand grows palms. */
export const treePlanter: EditorTool = {
  name: 'Tree planter',
  hint: 'Drag to plant trees, trunk and crown at once · Right button: fell them',
  icon: 'M8 14v-3M8 2L4.5 6.5H6L3 11h10l-3-4.5h1.5z',
  apply(level, { x, y, secondary }) {
    const { column, row } = level.cellAt('scenery', x, y);
    const standing = level.tileAt('scenery', column, row);
    const isSand = level.tileAt('ground', column, row)?.startsWith('sand');
    const tree = isSand ? ['palmTrunk', 'palmCrown'] : ['oakTrunk', CROWNS[(column * 2 + row * 3) % CROWNS.length]];
    if (secondary ? !standing?.endsWith('Trunk') : standing !== '') return;
    const [trunk, crown] = secondary ? ['', ''] : tree;
    level.setTile('scenery', column, row, trunk);
    level.setTile('crowns', column, row, crown);
  },
};
