import { applyEdit } from '../../world/edit.js';
import type { World } from '../../world/world.js';
import type { Host } from '../host.js';
import { element, setText } from '../kit/dom.js';
import type { Page } from './page.js';

/** Browsers blur their clocks to 0.1 ms or more, so a time is the mean of about this many runs. */
const RUNS = 120;

/** Every system in running order, with its switch and its time. Systems are timed only while this page shows. */
export function systemsPage(host: Host): Page {
  const times = new Map<string, { mean: number; runs: number }>();
  let timed: World | undefined;

  function measure(name: string, run: () => void): void {
    const start = performance.now();
    run();
    const time = times.get(name);
    if (time) time.mean += (performance.now() - start - time.mean) / Math.min(++time.runs, RUNS);
  }

  return {
    title: 'Systems',
    subject: () => host.world,
    build(form) {
      const { world } = host;
      timed = world;
      world.schedule.around = measure;
      for (const [title, tasks] of [
        ['Each tick', world.schedule.tasks],
        ['Each frame', world.drawings],
      ] as const) {
        const heading = form.note(title, 'heading');
        const spent = ({ name, enabled }: (typeof tasks)[number]): number => (enabled && times.get(name)?.mean) || 0;
        let total = 0;
        form.onRefresh(() => {
          total = tasks.map(spent).reduce((sum, time) => sum + time, 0);
          setText(heading, `${title} · ${total.toFixed(2)} ms`);
        });
        for (const task of tasks) {
          const { name } = task;
          times.set(name, { mean: 0, runs: 0 });
          const row = form.add(form.root, {
            label: name,
            get: () => task.enabled,
            set: (enabled) => applyEdit(world, { kind: 'system', name, enabled: Boolean(enabled) }),
            isChanged: () => !task.enabled,
          }).element;
          const time = element('span', 'fg-time');
          row.classList.add('fg-system');
          row.append(time);
          form.onRefresh(() => {
            setText(time, task.enabled ? `${spent(task).toFixed(3)} ms` : 'off');
            time.style.setProperty('--share', `${(100 * spent(task)) / (total || 1)}%`);
          });
        }
      }
      const count = form.note('');
      form.onRefresh(() => {
        const living = world.entities.alive.present.reduce((sum, present) => sum + present, 0);
        setText(count, `Tick ${world.tick} · ${living} of ${world.game.capacity} entities`);
      });
    },
    leave() {
      if (timed?.schedule.around === measure) timed.schedule.around = undefined;
    },
  };
}
