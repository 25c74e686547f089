import { Contact } from '../components/bodies/contact.js';
import { Box, Position } from '../components/bodies/space.js';
import { Grid } from '../physics/grid.js';
import { Pairs } from '../physics/pairs.js';
import { MAX, MIN, OWNER, overlaps, Rects, STRIDE, X, Y } from '../physics/rects.js';
import type { World } from '../world/world.js';

/** Fewer searches than this are quicker as scans than building an index for them is. */
const SEARCHES_WORTH_AN_INDEX = 8;

/** The boxes of all entities with the same `layer` and `touches`. */
class Group extends Grid {
  /** The groups that it pairs with. Of two such groups, only the later lists the other. */
  readonly partners: Group[] = [];
  /** The sum of the square roots of its boxes' longer sides, a measure in which one huge box counts for little. */
  girth = 0.5;
  readonly #touches: readonly string[] | null;

  constructor(
    readonly layer: string,
    touches: readonly string[] | null,
  ) {
    super();
    this.#touches = touches;
  }

  accepts({ layer }: Group): boolean {
    return this.#touches ? this.#touches.includes(layer) : layer === '' || layer !== this.layer;
  }
}

/** Makes the function with which `contact` finds the overlapping pairs. Layers that do not touch are never compared. */
export function setUpPairFinder(world: World): () => Pairs {
  const { x, y } = world.store(Position);
  const { width, height } = world.store(Box);
  const { layer, touches, margin } = world.store(Contact);
  const members = world.query(Position, Box, Contact);
  const groups: Group[] = [];
  const groupsByText: Group[][] = [];
  const area = new Float64Array(4);
  const found = new Rects();
  const pairs = new Pairs();

  function addGroup(layerId: number, touchesId: number): Group {
    const [name, list] = [layerId, touchesId].map((id) => world.textOf(id).trim().toLowerCase());
    const group = new Group(name, list.match(/[^\s,]+/g));
    groups.push(group);
    group.partners.push(...groups.filter((other) => group.accepts(other) && other.accepts(group)));
    groupsByText[layerId] ??= [];
    groupsByText[layerId][touchesId] = group;
    return group;
  }

  function fillGroups(): void {
    for (const group of groups) {
      group.clear();
      group.girth = 0;
    }
    const { entities } = members;
    for (let i = 0; i < entities.length; i++) {
      const e = entities[i];
      const group = groupsByText[layer[e]]?.[touches[e]] ?? addGroup(layer[e], touches[e]);
      const at = group.add();
      const { data } = group;
      // A box shrinks no further than to its centre.
      const marginX = Math.max(margin[e], -width[e] / 2);
      const marginY = Math.max(margin[e], -height[e] / 2);
      data[at + MIN + X] = x[e] - marginX;
      data[at + MIN + Y] = y[e] - marginY;
      data[at + MAX + X] = x[e] + width[e] + marginX;
      data[at + MAX + Y] = y[e] + height[e] + marginY;
      data[at + OWNER] = e;
      group.girth += Math.sqrt(Math.min(Math.max(width[e], height[e], 1), 4096));
    }
  }

  function pairUp(few: Group, many: Group): void {
    if (!many.indexed && few.end >= SEARCHES_WORTH_AN_INDEX * STRIDE) {
      const root = (many.girth * STRIDE) / many.end;
      many.build(Math.max(Math.ceil(root * root * 3), 8) | 0);
    }
    if (few === many && many.indexed) {
      many.pairNeighbours(pairs);
      if (many.coarser) searchForEach(many.coarser, many);
    } else searchForEach(few, many);
  }

  function searchForEach({ data, end }: Rects, many: Grid): void {
    for (let at = 0; at < end; at += STRIDE) {
      for (let i = 0; i < 4; i++) area[i] = data[at + i];
      found.end = 0;
      many.search(area, found);
      const e = data[at + OWNER] | 0;
      for (let near = 0; near < found.end; near += STRIDE) {
        const other = found.data[near + OWNER] | 0;
        if (e !== other && overlaps(found.data, near, area)) pairs.add(e, other);
      }
    }
  }

  return () => {
    fillGroups();
    pairs.clear();
    for (const group of groups) {
      if (group.end === 0) continue;
      for (const partner of group.partners) {
        if (partner.end < group.end) pairUp(partner, group);
        else pairUp(group, partner);
      }
    }
    pairs.sort();
    return pairs;
  };
}
