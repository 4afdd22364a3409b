// The way in: what every run's global object has from the start. All else is loaded when it is first read.
'use strict';

/** Behind the global object, so that a variable hides the element whose id is its name. */
const namedElements = Object.create({
  [Symbol.toStringTag]: 'Window',
  [Symbol.for('nodejs.util.inspect.custom')]: () => 'Window',
});

const window = Object.setPrototypeOf(globalThis, namedElements);
Object.assign(window, { window, self: window, top: window, parent: window, frames: window, event: undefined });

for (const property of ['name', 'status']) {
  let text = '';
  Object.defineProperty(window, property, {
    get: () => text,
    set(value) {
      text = `${value}`;
    },
    configurable: true,
  });
}

binding('interfaces').defer(window, 'window', (name, description) => {
  require('./window').defineGlobal(name, description);
});
