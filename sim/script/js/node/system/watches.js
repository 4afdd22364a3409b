// What each change of the files tells those who watch them.
'use strict';

/** @typedef {InstanceType<typeof import('./files').Entry>} Entry */
/** @typedef {(event: Event) => void} Listener */
/** @typedef {{ what: 'modify' | 'attrib' | 'create' | 'delete' | 'move', name?: string, isFolder: boolean }} Event */

/** @type {Map<Entry, Listener>} The entries that inotify watches. */
const watches = new Map();

/** @type {(watched: Entry, what: Event['what'], name?: string, isFolder?: boolean) => void} */
const tell = (watched, what, name, isFolder = false) => watches.get(watched)?.({ what, name, isFolder });

/** @type {(entry: Entry, what: 'modify' | 'attrib') => void} Tells those who watch it or its folder. */
function tellChange(entry, what) {
  if (watches.size === 0) return;
  if (entry.parent !== entry) tell(entry.parent, what, entry.name, entry.isFolder);
  tell(entry, what, undefined, entry.isFolder);
}

module.exports = { tell, tellChange, watches };
