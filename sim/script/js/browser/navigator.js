// @globals navigator Navigator screen Screen
// Fixed facts about the browser and its machine.
'use strict';

const { viewport } = require('./constants');
const { expose, facts } = require('./interfaces');

const isFirefox = host.name === 'firefox';
const userAgent = isFirefox
  ? 'Mozilla/5.0 (X11; Linux x86_64; rv:153.0) Gecko/20100101 Firefox/153.0'
  : 'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36';

class Navigator {}
class Screen {}

expose(Navigator, facts({
  userAgent, appCodeName: 'Mozilla', appName: 'Netscape', product: 'Gecko', platform: 'Linux x86_64',
  appVersion: isFirefox ? '5.0 (X11)' : userAgent.slice('Mozilla/'.length), vendor: isFirefox ? '' : 'Google Inc.',
  language: 'en-US', languages: Object.freeze(['en-US', 'en']), onLine: true, cookieEnabled: true, webdriver: false,
  hardwareConcurrency: 4, maxTouchPoints: 0,
}));
expose(Screen, facts({
  ...viewport, availWidth: viewport.width, availHeight: viewport.height, colorDepth: 24, pixelDepth: 24,
}));

module.exports = { Navigator, Screen, navigator: new Navigator(), screen: new Screen() };
