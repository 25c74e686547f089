import type { Host } from '../host.js';
import { element, ICONS } from '../kit/dom.js';
import { Form } from '../kit/form.js';
import { addStyle, COLOURS } from '../kit/theme.js';
import { drawLabel } from '../overlays/guides.js';
import { viewOrigin } from '../overlays/overlay.js';
import { boundsOf, entityAt } from '../overlays/picking.js';
import { databasePage } from './database.js';
import { footer } from './footer.js';
import { inspectorPage } from './inspector.js';
import type { Page } from './page.js';
import { paramsPage } from './params.js';
import { systemsPage } from './systems.js';

/** Often enough to look live, and seldom enough to cost the game nothing. */
const REFRESH_MS = 100;

const CSS = `
.fg-subject { font-size: 14px; letter-spacing: 0; text-transform: none; color: var(--fg-text); }
.fg-subject::after { content: attr(data-tags); margin-left: 8px; font: 11px var(--fg-sans); color: var(--fg-cool); }
.fg-page .fg-hint { margin-inline: 10px; }
.fg-theme :is(.fg-state, [data-folder^='resource ']) :is(.tp-lblv_l, .tp-txtv_i) { opacity: 1 !important; }
.fg-theme .fg-state .tp-txtv_i { color: var(--fg-cool); font-weight: 700; }
.fg-theme .fg-system { padding-inline: 10px; }
.fg-theme .fg-system .tp-lblv_v { order: -1; width: auto; }
.fg-theme .fg-system:not(.fg-changed) .tp-lblv_l { color: var(--fg-text); }
.fg-time {
  width: 110px; padding: 0 4px; border-radius: 3px; text-align: right; font: 11px/19px var(--fg-mono);
  color: var(--fg-muted); background: linear-gradient(to right, #7fe3d838 var(--share), transparent 0);
}
`;

/** The panel beside the game. A click on an entity opens it in the inspector. */
export function addPanel(host: Host): void {
  const { session, signal, layout } = host;
  const inspector = inspectorPage(host);
  const pages = [paramsPage(host), databasePage(host), inspector, systemsPage(host)];
  const foot = footer(host);
  const views = pages.map((page) => {
    const tab = element('button', '', page.title);
    const form = new Form(element('div', 'fg-page'), (problem) => host.notify(problem));
    tab.role = 'tab';
    form.container.role = 'tabpanel';
    tab.addEventListener('click', () => show(page));
    return { page, tab, form, built: undefined as readonly unknown[] | undefined };
  });
  let current = views[0];
  let refreshedAt = 0;

  function refresh(): void {
    const { page, form, built } = current;
    // A reload must not take a half-typed value away.
    const isTyping = form.container.querySelector('input[type=text]:focus') !== null;
    const wanted = [isTyping && built ? built[0] : host.world.game, page.subject?.()];
    if (!built || wanted.some((part, index) => part !== built[index])) {
      const { scrollTop } = form.container;
      page.leave?.();
      form.clear();
      current.built = wanted;
      page.build(form);
      form.container.scrollTop = scrollTop;
    }
    form.refresh();
    host.extras.refresh();
    foot.refresh();
    refreshedAt = performance.now();
  }

  function show(page: Page): void {
    if (current.page.leave) current.built = undefined;
    current.page.leave?.();
    for (const view of views) {
      if (view.page === page) current = view;
      view.tab.ariaSelected = String(view.page === page);
      view.form.container.hidden = view.page !== page;
    }
    refresh();
  }

  const tabs = element('div', 'fg-tabs', ...views.map(({ tab }) => tab));
  tabs.role = 'tablist';
  addStyle('panel', CSS);
  layout.panel.append(tabs, ...views.map(({ form }) => form.container), host.extras.container, foot.element);
  show(current.page);
  host.on('frame', () => layout.panel.hidden || performance.now() - refreshedAt < REFRESH_MS || refresh());
  for (const type of ['change', 'click', 'pointerup']) layout.panel.addEventListener(type, foot.refresh, { signal });
  signal.addEventListener('abort', () => {
    current.page.leave?.();
    for (const { form } of views) form.clear();
  });

  host.addButton({
    label: 'Show or hide the panel',
    icon: ICONS.panel,
    onClick: () => layout.panel.toggleAttribute('hidden'),
  });

  const pick = ({ offsetX, offsetY }: MouseEvent): void => {
    const { canvas } = session;
    const { x, y, zoom } = viewOrigin(host.world);
    const scale = canvas.width / canvas.getBoundingClientRect().width / zoom;
    if (layout.panel.hidden) return;
    host.select(entityAt(host.world, x + offsetX * scale, y + offsetY * scale));
    if (host.selected) show(inspector);
  };
  session.canvas.addEventListener('pointerdown', pick, { signal });
  host.addOverlay(
    (context, view) => {
      const { world, selected } = host;
      const { x, y, width, height } = boundsOf(world, selected);
      context.strokeStyle = COLOURS.accent;
      context.strokeRect(x - 1, y - 1, width + 2, height + 2);
      const name = `${world.typeOf(selected)} #${selected}`.trim();
      drawLabel(context, view, name, x + width / 2, y + height + 1 + 12 * view.pixel, COLOURS.accent);
    },
    () => host.selected > 0 && !layout.panel.hidden && (session.paused || current.page === inspector),
  );
}
