// What Linux answers, through links, for modes and times, and when a call is wrong.
const fs = require('fs');
const top = fs.realpathSync(fs.mkdtempSync(`${require('os').tmpdir()}/case-`));
process.chdir(top);
process.umask(0o027);
function show(name, action) {
  try {
    console.log(name, JSON.stringify(action(), (_, value) => (typeof value === 'bigint' ? `${value}n` : value)));
  } catch (error) {
    console.log(name, error.code, error.syscall, error.message.split(top).join(''));
  }
}
const octal = (path) => fs.lstatSync(path).mode.toString(8);
fs.mkdirSync('d/e', { recursive: true });
fs.writeFileSync('d/f', 'abcdef');
fs.symlinkSync('d/e', 'link');
fs.symlinkSync('loop', 'loop');
fs.symlinkSync('gone', 'dangling');
fs.linkSync('d/f', 'hard');
show('modes', () => ['d', 'd/f', 'link'].map(octal));
show('links', () => ['d', 'd/f', 'link'].map((path) => fs.lstatSync(path).nlink));
show('one inode', () => [fs.statSync('hard').ino === fs.statSync('d/f').ino, fs.statSync('d').ino === fs.statSync('link').ino]);
show('dots after a link', () => fs.readFileSync('link/../f', 'utf8'));
show('real paths', () => [fs.realpathSync('link'), fs.realpathSync.native('link/..')].map((path) => path.slice(top.length)));
show('loop', () => fs.statSync('loop'));
show('dangling', () => [fs.existsSync('dangling'), fs.readlinkSync('dangling'), fs.lstatSync('dangling').size]);
show('made through a link', () => (fs.writeFileSync('dangling', 'x'), fs.readFileSync('gone', 'utf8')));
show('exclusive', () => fs.openSync('dangling', 'wx'));
show('trailing slash', () => fs.readFileSync('d/f/'));
show('read a folder', () => fs.readFileSync('d'));
show('write a folder', () => fs.writeFileSync('d', ''));
show('folder over a file', () => fs.mkdirSync('d/f/g', { recursive: true }));
show('unlink a folder', () => fs.unlinkSync('d'));
show('full folder', () => fs.rmdirSync('d'));
show('into itself', () => fs.renameSync('d', 'd/e/d'));
show('no link', () => fs.readlinkSync('hard'));
show('link exists', () => fs.symlinkSync('x', 'hard'));
show('copy exists', () => fs.copyFileSync('hard', 'gone', fs.constants.COPYFILE_EXCL));
show('long name', () => fs.statSync('n'.repeat(256)).size);
show('types', () => fs.readdirSync('.', { withFileTypes: true }).map((entry) => entry.name + +entry.isSymbolicLink()));
const fd = fs.openSync('hard', 'r+');
fs.unlinkSync('hard');
fs.writeSync(fd, 'Z', 8);
show('hole', () => [fs.readFileSync('d/f', 'hex'), fs.fstatSync(fd).nlink, fs.fstatSync(fd, { bigint: true }).size]);
show('truncate read-only', () => fs.ftruncateSync(fs.openSync('d/f', 'r'), 1));
fs.futimesSync(fd, 1000.5, new Date(2e12));
fs.closeSync(fd);
show('closed', () => fs.fstatSync(fd));
show('times', () => [fs.statSync('d/f').atimeMs, fs.statSync('d/f').mtime, fs.statSync('d/f', { bigint: true }).mtimeMs]);
show('recent', () => Math.abs(Date.now() - fs.statSync('gone').mtimeMs) < 60000);
show('null device', () => (fs.writeFileSync('/dev/null', 'x'), fs.readFileSync('/dev/null', 'utf8')));
show('chdir', () => process.chdir('d/f'));
if (fs.cpSync) {
  const code = (action) => () => { try { return action(); } catch (error) { return error.code; } };
  fs.symlinkSync('f', 'd/l');
  fs.cpSync('d', 'x/copy', { recursive: true });
  show('copied', () => [fs.readdirSync('x', { recursive: true }).sort(), fs.readlinkSync('x/copy/l').slice(top.length)]);
  show('copy into itself', code(() => fs.cpSync('d', 'd/e/in', { recursive: true })));
  show('copy no folder', code(() => fs.cpSync('d', 'y')));
  show('copy over a file', code(() => fs.cpSync('d', 'gone', { recursive: true })));
  show('remove no folder', code(() => fs.rmSync('d')));
  const folder = fs.opendirSync('x');
  show('opendir', () => [folder.readSync().name, folder.readSync(), folder.closeSync()]);
  fs.rm(top, { recursive: true }, (error) => console.log(error, fs.existsSync(top)));
}
