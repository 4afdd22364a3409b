// Starts the system's browsers for the page's tests, with no traffic of their own.

import puppeteer from 'puppeteer-core';

const quietChromium = [
  '--no-sandbox', // It cannot start as root otherwise, as in a container.
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--no-pings',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

const quietFirefox = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
  // Puppeteer lifts this, but learners have it: each file is an origin of its own.
  'security.fileuri.strict_origin_policy': true,
};

export const launchers = {
  Chromium: () => puppeteer.launch({ executablePath: process.env.CHROMIUM, args: quietChromium, pipe: true }),
  Firefox: () =>
    puppeteer.launch({ browser: 'firefox', executablePath: process.env.FIREFOX, extraPrefsFirefox: quietFirefox }),
};
