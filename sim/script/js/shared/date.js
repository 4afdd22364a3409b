// @globals Date Math.random
// The language's own readers of the world outside, on the virtual clock and the seed.
'use strict';

const engine = binding('engine');

const Native = engine.originals().Date;
const origin = engine.timeOrigin();

/** @param {string} api */
const timeSeenBy = (api) => origin + Math.floor(engine.now(api));

/** @param {unknown[]} values */
function Date(...values) {
  if (!new.target) return String(Reflect.construct(Native, [timeSeenBy('Date')]));
  return Reflect.construct(Native, values.length > 0 ? values : [timeSeenBy('new Date')], new.target);
}

const { length, parse, prototype, UTC } = Object.getOwnPropertyDescriptors(Native);
const now = () => timeSeenBy('Date.now');
Object.defineProperties(Date, { length, now: { ...parse, value: now }, parse, prototype, UTC });
Native.prototype.constructor = Date;

const { toString, toTimeString, toLocaleString, toLocaleDateString, toLocaleTimeString } = Native.prototype;
const zone = host.major < 12 ? 'GMT' : 'Coordinated Universal Time';
for (const write of [toString, toTimeString, toLocaleString, toLocaleDateString, toLocaleTimeString]) {
  Native.prototype[write.name] = function (locale, options) {
    const text = write.call(this);
    if (!write.name.includes('Locale')) return text.replace(/GMT\+0000$/, `$& (${zone})`);
    require('./locale').requireDefaults(write.name, locale, options);
    return text.replace(/(^|[ /])0(?=\d[/:])/g, '$1');
  };
}

module.exports = { Date, random: () => engine.random('Math.random') };
