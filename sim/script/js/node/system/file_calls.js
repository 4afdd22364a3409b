// Linux's system calls on paths and inodes. Each takes effect at once, or throws a Fault.
'use strict';

const { fillIn } = require('../../shared/tracker');
const { touch } = require('./file_times');
const { Entry, fail, kinds, pathIn, pathOf, user, walk } = require('./files');
const { join, own } = require('./paths');
const { tell, tellChange } = require('./watches');

/** @typedef {InstanceType<typeof Entry>} Inode */
/** @typedef {import('./files').Place} Place */

/** A real machine has these, so it would be a guess to say that a file in one is missing. */
const systemFolders = ['bin', 'dev', 'etc', 'home', 'lib', 'opt', 'proc', 'root', 'sys', 'usr', 'var'];

const nullDevice =
  Object.assign(new Entry(kinds.device, 0o666), { name: '/dev/null', identity: 'null', uid: 0, gid: 0 });

/** @param {string} absolute */
const isInRoot = (absolute) => `${absolute}/`.startsWith('/app/');

/** @type {(path: string, follows: boolean) => Place} Walks a path, and refuses one that leaves what is modelled. */
function locate(path, follows) {
  if (path === nullDevice.name) return { ...walk('/dev', false), name: 'dev/null', entry: nullDevice };
  const place = walk(path, follows);
  const leavesRoot =
    !path.startsWith('/') && path.includes('..') && isInRoot(own.folder) && !isInRoot(join(own.folder, path));
  if (leavesRoot || (place.folder.parent === place.folder && systemFolders.includes(place.name))) {
    unsupported(`the file ${path}, outside the program's root,`, 'use a file of the program, or one in os.tmpdir()');
  }
  return place;
}

/** @type {(path: string, follows?: boolean) => Place & { entry: Inode }} */
function existing(path, follows = true) {
  const place = locate(path, follows);
  return place.entry ? { ...place, entry: place.entry } : fail(place.fault ?? 'ENOENT');
}

/** @type {(entry: Inode, rights: number) => Inode} */
const permitted = (entry, rights) => (entry.allows(rights) ? entry : fail('EACCES'));

/** @type {(entry: Inode) => Inode} */
const folder = (entry) => (entry.isFolder ? entry : fail('ENOTDIR'));

/** @type {(place: Place, entry: Inode | undefined, what: import('./watches').Event['what']) => void} */
function enter(place, entry, what) {
  permitted(place.folder, 2).put(place.name, entry);
  fillIn(() => touch(place.folder, 'change')); // A look at its times lists it too.
  tell(place.folder, what, place.name, (entry ?? place.entry)?.isFolder);
}

/** @param {Place} place */
const vacant = (place) => (place.entry || place.fault ? fail(place.fault ?? 'EEXIST') : place);

/** @type {(place: Place, kind: number, mode: number) => Inode} */
function create(place, kind, mode) {
  const entry = new Entry(kind, kind === kinds.link ? 0o777 : mode & 0o7777 & ~own.umask);
  enter(vacant(place), entry, 'create');
  touch(entry, 'access', 'change', 'birth');
  return entry;
}

/** @param {Inode} entry It has lost a name. */
function release(entry) {
  entry.links--;
  touch(entry);
  if (!entry.isFolder) tell(entry, 'attrib');
  if (entry.links === 0) tell(entry, 'delete');
}

/** @type {(path: string, isFolder: boolean) => void} `rmdir` or `unlink`. */
function remove(path, isFolder) {
  const place = existing(path, false);
  const { entry, name } = place;
  if (isFolder && ['.', '..', ''].includes(name)) fail(name === '.' ? 'EINVAL' : name ? 'ENOTEMPTY' : 'EBUSY');
  permitted(entry === nullDevice ? fail('EACCES') : place.folder, 2);
  if (entry.isFolder !== isFolder) fail(isFolder ? 'ENOTDIR' : 'EISDIR');
  if (isFolder && entry.names().length > 0) fail('ENOTEMPTY');
  release(entry);
  enter(place, undefined, 'delete');
}

/** @type {(oldPath: string, newPath: string) => void} */
function rename(oldPath, newPath) {
  const [from, to] = [existing(oldPath, false), locate(newPath, false)];
  const { entry } = from;
  if (to.fault) fail(to.fault);
  if ([from, to].some(({ name }) => ['.', '..', ''].includes(name))) fail('EBUSY');
  if (entry === nullDevice || to.entry === nullDevice) fail('EXDEV');
  if (to.entry === entry) return;
  if (entry.isFolder && pathOf(to).startsWith(`${entry.path}/`)) fail('EINVAL');
  for (const place of [from, to]) permitted(place.folder, 2);
  if (to.entry && to.entry.isFolder !== entry.isFolder) fail(entry.isFolder ? 'ENOTDIR' : 'EISDIR');
  if (to.entry?.isFolder && to.entry.names().length > 0) fail('ENOTEMPTY');
  enter(from, undefined, 'move');
  enter(to, Object.assign(entry, { parent: to.folder, name: to.name }), 'move');
  touch(entry);
  tell(entry, 'move');
  if (to.entry) release(to.entry);
}

/** @type {(oldPath: string, newPath: string) => void} */
function link(oldPath, newPath) {
  const { entry } = existing(oldPath, false);
  const place = vacant(locate(newPath, false));
  if (entry.isFolder || entry === nullDevice) fail('EPERM');
  permitted(place.folder, 2);
  entry.links++;
  touch(entry);
  tell(entry, 'attrib');
  enter(place, entry, 'create');
}

/** @type {(target: string, path: string) => void} */
function symlink(target, path) {
  if (target === '') fail('ENOENT');
  const size = binding('engine').encodeUtf8(target).byteLength;
  Object.assign(create(locate(path, false), kinds.link, 0), { target, size });
}

/** @param {string} path */
function readlink(path) {
  const { entry } = existing(path, false);
  return entry.kind === kinds.link ? entry.target : fail('EINVAL');
}

/** @type {(path: string, mode: number) => string | undefined} Makes those above too, and gives the first it made. */
function makeFolders(path, mode) {
  let first;
  for (let place = locate(path, true); !place.entry; place = locate(path, true)) {
    if (place.fault && (place.fault !== 'ENOENT' || !place.name)) fail(place.fault);
    if (locate(path, false).entry) fail('ENOENT');
    const made = create({ ...place, fault: undefined }, kinds.folder, mode);
    first ??= made.path;
  }
  return existing(path).entry.isFolder ? first : fail('EEXIST');
}

/** @type {(entry: Inode, change: Partial<Inode>) => void} */
function changeStatus(entry, change) {
  if (entry.uid !== user) fail('EPERM');
  touch(Object.assign(entry, change));
  tellChange(entry, 'attrib');
}

/** @type {(entry: Inode, uid: number, gid: number) => void} The user has one group, and may give nothing away. */
function chown(entry, uid, gid) {
  if ([uid, gid].some((id) => id !== user && id >>> 0 !== 2 ** 32 - 1)) fail('EPERM');
  changeStatus(entry, {});
}

/** @type {(entry: Inode, access: number, change: number) => void} In seconds. */
function utimes(entry, access, change) {
  const [accessMs, changeMs] = [access, change].map((seconds) => Math.floor(seconds * 1e6) / 1e3);
  changeStatus(entry, { times: { ...entry.times, access: accessMs, change: changeMs } });
}

/** @type {(path: string, rights: number) => void} */
function access(path, rights) {
  const { entry } = existing(path);
  const isUnknown = entry.source && !entry.isFolder && entry.times.status === undefined;
  if (rights & 1 && isUnknown) unsupported('fs.access with X_OK, of a file on disk,', 'ask with F_OK or R_OK');
  permitted(entry, rights);
}

/** @type {(path: string) => [name: string, entry: Inode][]} */
function list(path) {
  const entry = permitted(folder(existing(path).entry), 4);
  return entry.names().map((name) => [name, /** @type {Inode} */ (entry.child(name))]);
}

/** @param {string} path Removes it and all below it. */
function removeAll(path) {
  const { entry } = existing(path, false);
  if (entry.isFolder && entry.names().length > 0) for (const [name] of list(path)) removeAll(pathIn(path, name));
  remove(path, entry.isFolder);
}

/** @param {string} path */
function chdir(path) {
  own.chosenFolder = permitted(folder(existing(path).entry), 1).path;
  binding('tracker').noteWrite(own);
}

module.exports = {
  access,
  changeStatus,
  chdir,
  chown,
  create,
  existing,
  folder,
  link,
  list,
  locate,
  makeFolders,
  permitted,
  readlink,
  remove,
  removeAll,
  rename,
  symlink,
  utimes,
};
