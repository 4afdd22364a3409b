const fs = require('fs');
const Module = require('module');
const root = fs.mkdtempSync(`${require('os').tmpdir()}/hooks-`);
const plain = (value) => JSON.stringify(value === undefined ? null : value).split(root).join('').split(__filename).join('MAIN');
const show = (name, action) => {
  try {
    console.log(name, plain(action()));
  } catch (error) {
    console.log(name, 'throws', error.name, error.code, plain(error.message));
  }
};
const write = (name, text) => {
  fs.mkdirSync(require('path').dirname(`${root}/${name}`), { recursive: true });
  fs.writeFileSync(`${root}/${name}`, typeof text === 'string' ? text : JSON.stringify(text));
  return `${root}/${name}`;
};

const calls = [];
const spied = [[Module, '_load'], [Module, '_resolveFilename'], [Module, '_resolveLookupPaths'], [Module, '_findPath'],
  [Module, '_nodeModulePaths'], [Module.prototype, 'require'], [Module.prototype, 'load'], [Module.prototype, '_compile'],
  [require.extensions, '.js'], [require.extensions, '.json'], [fs, 'readFileSync']];
write('a.js', "require('./b'); require('./b'); require('fs');");
write('b.json', [1]);
const undo = spied.map(([owner, name]) => {
  const original = owner[name];
  owner[name] = function (...values) {
    calls.push(name);
    return original.apply(this, values);
  };
  return () => (owner[name] = original);
});
require(`${root}/a`);
undo.forEach((restore) => restore());
console.log(calls.join(' '));

show('record', () => {
  const record = require.cache[`${root}/a.js`];
  return [Object.keys(record), record.parent === module, record.children.map((child) => child.id), record.paths[0]];
});
show('main', () => [module.id, module.parent, require.main === module, module.loaded, module.constructor === Module]);
show('extension', () => {
  require.extensions['.up.txt'] = (record, file) => record._compile(`exports.text = '${fs.readFileSync(file)}'`, file);
  write('note.up.txt', 'hi');
  return require(`${root}/note`);
});
show('by hand', () => {
  const record = new Module(`${root}/virtual.js`, module);
  return [record._compile('exports.where = __dirname; return 7', `${root}/virtual.js`), record.exports, record.filename];
});
show('wrapper', () => {
  const [start] = Module.wrapper;
  Module.wrapper[0] += 'const extra = 1;';
  const result = require(write('wrapped.js', 'module.exports = extra'));
  Module.wrapper[0] = start;
  return [result, Module.wrap('x')];
});
show('stub', () => {
  require.cache.os = { exports: 'stub', loaded: true };
  return require('os');
});
delete require.cache.os;
show('thrower', () => require(write('thrower.js', 'throw new Error("no")')));
show('forgotten', () => [`${root}/thrower.js` in require.cache, module.children.length]);
show('missing', () => require(write('deep.js', 'require("./none")')));
show('empty', () => require(''));
show('number', () => require(1));

write('node_modules/old/package.json', { main: 'lib' });
write('node_modules/old/lib/index.js', 'module.exports = "old"');
write('node_modules/broken/package.json', { main: 'gone' });
write('node_modules/new/a.js', 'module.exports = [require("#inner"), require("new/x/b")]');
write('node_modules/new/b.js', 'module.exports = "b"');
write('node_modules/new/package.json', {
  name: 'new',
  imports: { '#inner': { import: './none.js', default: 'old' } },
  exports: { '.': ['bad', { require: './a.js' }], './x/*': './*.js', './x/hidden': null, './out': '../old', './gone': './gone.js' },
});
const local = require(write('local.js', 'module.exports = require'));
for (const name of ['old', 'broken', 'new', 'new/b.js', 'new/x/hidden', 'new/x/../b', 'new/out', 'new/gone', 'node:none']) {
  show(name, () => local(name));
}
show('paths', () => [require.resolve('old', { paths: [root] }), require.resolve('./b', { paths: [root] })]);
show('lookup', () => [local.resolve.paths('./a'), local.resolve.paths('fs'), local.resolve.paths('old')[0]]);
fs.symlinkSync(`${root}/node_modules/old`, `${root}/link`);
show('link', () => require.resolve(`${root}/link`));
show('members', () => Object.getOwnPropertyNames(Module).filter((name) => !/^(_debug|arguments|caller)$/.test(name)).sort());
if (fs.rmSync) fs.rmSync(root, { recursive: true });
