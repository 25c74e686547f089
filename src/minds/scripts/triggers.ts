import { Touched } from '../../components/bodies/contact.js';
import { Player } from '../../components/bodies/motion.js';
import { Script } from '../../components/interface/story.js';
import type { ScriptData } from '../../content/story.js';
import type { Entity } from '../../core/entities/entity.js';
import type { Fields, Values } from '../../core/entities/field.js';
import { own } from '../../core/json.js';
import { unknown } from '../../core/suggest.js';
import type { World } from '../../world/world.js';
import { scriptsOf } from './scripts.js';

/** What starts scripts, besides the talk key and code. */
export interface Triggers {
  onEnter(): void;
  onTick(): void;
}

export function triggersOf(world: World): Triggers {
  const scripts = scriptsOf(world);
  const script = world.store(Script);
  const scripted = world.query(Script);
  const players = world.query(Player);
  const touched = world.events(Touched);
  const { codes } = Script.fields.on;
  let source: unknown;
  let declared: [name: string, data: ScriptData][] = [];

  /** The scripts that say themselves when they start. */
  function selfStarting(): typeof declared {
    const all = world.content.scripts;
    if (source !== all) {
      const entries = Object.entries(all ?? {}) as typeof declared;
      declared = entries.filter(([, { enter, event }]) => enter ?? event);
    }
    source = all;
    return declared;
  }

  function startOwn(entity: Entity, on: number, player?: Entity): void {
    const name = script.on[entity] === on && world.textOf(script.name[entity]);
    if (name) scripts.start(name, entity, player);
  }

  function matches(message: Values<Fields>, fields: Fields, { where = {} }: ScriptData): boolean {
    return Object.entries(where).every(([key, wanted]) => {
      const { kind } = own(fields, key) ?? unknown('field of the event named', key, Object.keys(fields));
      if (kind !== 'entity') return message[key] === wanted;
      return wanted === 'player' ? players.has(message[key] as Entity) : world.idOf(message[key] as Entity) === wanted;
    });
  }

  return {
    onEnter() {
      for (const [name, { enter }] of selfStarting()) if (enter === world.scenario) scripts.start(name);
      for (const entity of [...scripted.entities]) startOwn(entity, codes.enter);
    },
    onTick() {
      for (const { entity, other } of touched.list) if (players.has(entity)) startOwn(other, codes.touch, entity);
      for (const [name, data] of selfStarting()) {
        const queues = world.schedule.queuesByName;
        const queue = data.event && (queues.get(data.event) ?? unknown('event', data.event, queues.keys()));
        if (!queue) continue;
        for (const message of queue.list) {
          const subject = own(queue.type.fields, 'entity')?.kind === 'entity' ? (message.entity as Entity) : 0;
          if (matches(message, queue.type.fields, data)) scripts.start(name, subject);
        }
      }
    },
  };
}
