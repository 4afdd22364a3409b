// tickwise: host node@24
const { addHook } = require('pirates');
const mock = require('mock-require');
const alias = require('module-alias');
const { Hook } = require('require-in-the-middle');
const importFresh = require('import-fresh');
const forget = () => delete require.cache[require.resolve('./lib/limits')];

const revert = addHook((code) => code.replace('3', '30'), { matcher: (file) => file.endsWith('limits.js') });
console.log('compiled', require('./lib/limits'));
revert();
forget();

alias.addAlias('@lib', `${__dirname}/lib`);
console.log('aliased', require('@lib/limits'));

mock('fs', { readFile: (file, encoding, done) => setImmediate(done, null, '{}') });
mock.reRequire('./lib/settings').load('any', (error, settings) => console.log('mocked', settings));
mock.stopAll();

const hook = new Hook(['querystring'], (exported, name) => ({ ...exported, name }));
console.log('wrapped', require('node:querystring').name, require('querystring').name);
hook.unhook();

console.log('fresh', importFresh('./lib/limits') === require('./lib/limits'));
