import { OpenMenus, type SaveData } from 'foxglow';

/** In version 1 the title's menu was made of entities. */
export function migrate(save: SaveData): void {
  for (const [id, entity] of Object.entries(save.entities)) if (entity.menuItem) delete save.entities[id];
  delete save.resources.menu;
  save.events = save.events.filter(({ type }) => type !== 'chosen');
  if (save.scenario !== 'title') return;
  save.resources[OpenMenus.name] = { stack: [{ name: 'titleMenu', nested: false, selected: 0, top: 0 }] };
}
