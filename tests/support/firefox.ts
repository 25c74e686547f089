// Playwright drives only its own build of Firefox, so here the page reports back by itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { findOnPath } from './browser.js';

export const firefoxPath = process.env.FOXGLOW_FIREFOX ?? findOnPath('firefox-esr', 'firefox');

const SWITCHED_OFF = `
  app.normandy.enabled app.shield.optoutstudies.enabled app.update.auto browser.aboutwelcome.enabled
  browser.discovery.enabled browser.newtab.preload browser.newtabpage.enabled browser.preonboarding.enabled
  browser.newtabpage.activity-stream.feeds.system.topsites browser.newtabpage.activity-stream.feeds.system.topstories
  browser.newtabpage.activity-stream.showSponsored browser.newtabpage.activity-stream.showSponsoredTopSites
  browser.region.update.enabled browser.safebrowsing.blockedURIs.enabled browser.safebrowsing.downloads.enabled
  browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled browser.safebrowsing.update.enabled
  browser.search.update browser.shell.checkDefaultBrowser browser.topsites.contile.enabled
  datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled datareporting.usage.uploadEnabled
  dom.push.connection.enabled extensions.blocklist.enabled extensions.getAddons.cache.enabled
  extensions.systemAddon.update.enabled extensions.update.enabled identity.fxaccounts.enabled
  media.gmp-manager.updateEnabled messaging-system.rsexperimentloader.enabled network.captive-portal-service.enabled
  network.connectivity-service.enabled network.prefetch-next network.proxy.allow_bypass network.proxy.failover_direct
  security.remote_settings.crlite_filters.enabled security.remote_settings.intermediates.enabled
  toolkit.telemetry.enabled toolkit.telemetry.unified`;

/** Turns off all of Firefox's own networking. Whatever a later version adds ends at the proxy, which is on loopback. */
const preferencesWith = (proxyPort) => ({
  ...Object.fromEntries(SWITCHED_OFF.match(/\S+/g).map((name) => [name, false])),
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.startup.homepage_override.mstone': 'ignore',
  'browser.startup.page': 0,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'security.OCSP.enabled': 0,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'telemetry.fog.test.localhost_port': -1,
  'termsofuse.bypassNotification': true,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
});

/** Opens a page in Firefox with a fresh profile, and gives the JSON that it posts to the address in its `?report=`. */
export async function reportFromFirefox(url) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const profile = mkdtempSync(join(tmpdir(), 'foxglow-firefox-'));
  const preferences = Object.entries(preferencesWith(port));
  const lines = preferences.map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));

  const args = ['--headless', '--no-remote', '--profile', profile, `${url}?report=http://127.0.0.1:${port}/report`];
  // A release build heeds `services.settings.server` only while it is barred from other hosts.
  const env = { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: '1', MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' };
  const firefox = spawn(firefoxPath, args, { env, stdio: 'ignore', detached: true });
  const closed = once(firefox, 'close');
  onTestFinished(async () => {
    if (firefox.exitCode === null && firefox.signalCode === null) process.kill(-firefox.pid, 'SIGKILL');
    await closed;
    server.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  });

  return new Promise((resolve, reject) => {
    const refuse = (request, answer) => {
      console.warn(`Firefox tried to reach ${request.url}; turn that off in its preferences`);
      answer.destroy();
    };
    server.on('connect', refuse).on('request', (request, response) => {
      if (request.url === '/report')
        json(request)
          .then(resolve, reject)
          .finally(() => response.end());
      else refuse(request, response);
    });
    closed.then(([status, signal]) => reject(new Error(`Firefox ended with ${status ?? signal}`)), reject);
  });
}
