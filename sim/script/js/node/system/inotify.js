// The loop's one inotify descriptor: its queue of events, and the handles that get them.
'use strict';

const { watches } = require('./watches');

const ports = binding('ports');

/** @typedef {InstanceType<typeof import('./files').Entry>} Entry */
/** @typedef {(type: 'rename' | 'change', name: string) => void} Listener */
/** @typedef {{ name: string, listeners: Set<Listener> }} Watch `name` ends the path by which it was first watched. */

/** No socket has this number. */
const descriptor = 2 ** 32 - 1;

/** @type {Map<Entry, Watch>} */
const watched = new Map();
/** @type {(import('./watches').Event & { watch: Watch })[]} */
const queue = [];
/** @type {number | undefined} A port, since an event is reported by the very next poll. */
let port;
let isBeingRead = false;

/** @param {() => void} callback Each has ticks and microtasks of its own. */
function schedule(callback) {
  if (isBeingRead) return binding('sockets').follow('fs.watch', callback);
  if (port === undefined) ports.setReceiving((port = ports.open()), true);
  return ports.post(port, 'fs.watch', callback);
}

/** @type {(watch: Watch, event: import('./watches').Event) => void} */
function enqueue(watch, event) {
  const last = queue.at(-1);
  if (last?.watch === watch && last.what === event.what && last.name === event.name && event.what !== 'move') return;
  const queued = { ...event, watch };
  queue.push(queued);
  // libuv takes any flag but those of content and status for a rename, and so that of a folder too.
  const type = (event.what === 'modify' || event.what === 'attrib') && !event.isFolder ? 'change' : 'rename';
  for (const listener of watch.listeners) {
    schedule(() => {
      if (queue.includes(queued)) queue.length = 0; // One read takes them all.
      if (watch.listeners.has(listener)) listener(type, event.name ?? watch.name);
    });
  }
}

/** @type {(entry: Entry, name: string, listener: Listener) => () => void} Gives the function that stops it. */
function listen(entry, name, listener) {
  const watch = watched.get(entry) ?? { name, listeners: new Set() };
  const drop = () => watched.get(entry) === watch && watched.delete(entry) && watches.delete(entry);
  watch.listeners.add(listener);
  watched.set(entry, watch);
  watches.set(entry, (event) => {
    enqueue(watch, event);
    if (event.what !== 'delete' || event.name !== undefined) return;
    enqueue(watch, { ...event, what: 'move' }); // The kernel then says that the watch is gone.
    drop();
  });
  return () => void (watch.listeners.delete(listener) && watch.listeners.size === 0 && drop());
}

/** @param {InstanceType<typeof import('./races').Call>} call The loop may hear of its changes before it ends. */
function anticipate(call) {
  binding('sockets').expect(descriptor, 'fs.watch', () => {
    if (!call.hasSteps) return;
    isBeingRead = true;
    call.advance();
    isBeingRead = false;
    if (call.hasSteps) anticipate(call);
  });
}

module.exports = { anticipate, listen };
