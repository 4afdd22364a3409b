// A callback inherits only the active domain, and what a handler throws goes to the next one down.
const domain = require('domain');
require('assert').strictEqual(require('events').usingDomains, true);
const EventEmitter = require('events');

const [outer, inner] = ['outer', 'inner'].map((name) => Object.assign(domain.create(), { name }));
const show = (text) => console.log(text, domain._stack.map(({ name }) => name).join());
outer.on('error', (error) => show(`outer got ${error.message}`));
inner.on('error', (error) => {
  show(`inner got ${error.message}`);
  if (error.message === 'thrown') throw new Error('again');
});
outer.run(() =>
  inner.run(() => {
    setImmediate(() => show('immediate'));
    new EventEmitter().emit('error', new Error('emitted'));
    throw new Error('thrown');
  }),
);
