import { isPad } from '../../world/page.js';
import type { PageHost } from '../../world/page-service.js';
import type { World } from '../../world/world.js';
import type { Menus } from '../menus.js';
import { adjusted, targetOf } from '../values.js';
import { readPreferences, writePreferences } from './preferences.js';
import { OptionAdjusted, ResetControls } from './requests.js';
import { notifier, tap } from './shared.js';

/** Keeps the player's options and bindings, and changes them as the menus ask. */
export function serveOptions(host: PageHost, menusOf: (world: World) => Menus): void {
  const { session } = host;
  const { controls } = session;
  const preferences = readPreferences(host);
  const { options, keyNames } = preferences;
  const notify = notifier(host);

  function show({ page }: World): void {
    Object.assign(page.options, options, { fullScreen: host.isFullScreen() });
    Object.assign(page.keyNames, keyNames);
  }

  function keep(): void {
    show(session.world);
    if (!writePreferences(host, preferences)) notify('This browser does not keep options');
  }

  function setVolumes(): void {
    session.musicVolume = options.music;
    session.effectsVolume = options.effects;
  }

  function adjust(world: World, adjustment: { steps: number; share: number }): void {
    const menus = menusOf(world);
    const view = menus.view();
    const widget = view?.items[view.selected];
    const name = widget && targetOf(widget);
    if (!widget || typeof name !== 'string') return;
    const value = adjusted(widget, world.page.options[name], adjustment);
    if (value === world.page.options[name]) return;
    if (name === 'fullScreen')
      host.setFullScreen(value as boolean).catch(() => notify('Full screen is not allowed here'));
    else {
      Object.assign(options, { [name]: value });
      setVolumes();
      keep();
    }
  }

  /** The new control takes the place of those on its device. */
  function bind(control: string): void {
    const { page } = session.world;
    const action = menusOf(session.world).prompted?.control;
    if (!action) return;
    if (!/^(Escape|Mouse0|Touch:)/.test(control) && !page.actions.cancel.includes(control)) {
      session.rebind(action, [...page.actions[action].filter((old) => isPad(old) !== isPad(control)), control]);
    }
    isAnswered = true;
    tap(host, 'cancel');
  }

  /** Keeps the bindings that differ from the game's, whether a menu or the page's own code made them. */
  function keepBindings(): void {
    const { game, page } = session.world;
    const changed = Object.entries(page.actions).filter(([action, bound]) => `${bound}` !== `${game.actions[action]}`);
    const bindings = Object.fromEntries(changed);
    if (JSON.stringify(bindings) === JSON.stringify(preferences.bindings)) return;
    preferences.bindings = bindings;
    keep();
  }

  /** The prompt closes a tick after its answer, and takes no second one meanwhile. */
  let isAnswered = false;
  session.on('frame', (world) => {
    const isPrompting = session.isLive && menusOf(world).prompted?.control !== undefined;
    isAnswered &&= isPrompting;
    if (isPrompting && !isAnswered) controls.capture = bind;
    else if (controls.capture === bind) controls.capture = undefined;
  });

  session.on('tick', (world) => {
    if (!session.isLive) return;
    for (const adjustment of world.events(OptionAdjusted).list) adjust(world, adjustment);
    if (world.events(ResetControls).list.length === 0) return;
    for (const action in preferences.bindings) session.rebind(action, world.game.actions[action]);
  });
  session.on('world', show);
  session.on('frame', keepBindings);
  host.listen('pagehide', keepBindings);

  // A browser gives the full screen only after a press, so that option comes back at the first.
  let isRestoring = options.fullScreen;
  const restore = (): void => {
    if (isRestoring) host.setFullScreen(true).catch(() => undefined);
    isRestoring = false;
  };
  host.listen('pointerup', restore);
  host.listen('keydown', ({ code = '', key = '' }) => {
    restore();
    // A code names a place on the keyboard: on a French one, `KeyQ` is the A.
    if (!/^Key/.test(code) || !/^[a-z]$/i.test(key)) return;
    session.world.page.keyNames[code] = keyNames[code] = key.toUpperCase();
  });
  host.listen('fullscreenchange', () => {
    options.fullScreen = host.isFullScreen();
    keep();
  });

  for (const action in preferences.bindings) session.rebind(action, preferences.bindings[action]);
  if (options.music < 1 || options.effects < 1) setVolumes();
  show(session.world);
}
