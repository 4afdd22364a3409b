// Members that are seldom used, and the steps that the promise of `fetch` takes on each version.
// needs: node >= 18
process.platform = 'win32';
console.log(process.platform, process.release.sourceUrl.endsWith(`node-${process.version}.tar.gz`), navigatorLanguage());
console.log(console.createTask?.('task').run(() => 'ran'), console._ignoreErrors);
console.log(new (require('vm').Script)('1\n//# sourceMappingURL=a.map\n').sourceMapURL);
const options = { importModuleDynamically() {} };
console.log(require('vm').runInThisContext('2', options), require('vm').compileFunction('return 3', [], options)());
console.log(typeof process.stdout.setEncoding, 'isTTY' in process.stdout);
function navigatorLanguage() { return typeof navigator === 'object' && typeof navigator.language; }
let steps = 0;
fetch('no url').catch(() => console.log('rejected after', steps));
(async () => { for (; steps < 20; steps++) await null; })();
