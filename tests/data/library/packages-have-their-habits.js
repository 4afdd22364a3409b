// needs: node >= 24
process.env.VERBOSE = false;
Object.defineProperty(process.env, 'PORT', { value: 80, writable: true, enumerable: true, configurable: true });
console.log(process.env.VERBOSE ? 'truthy' : 'falsy', Object.getOwnPropertyDescriptor(process.env, 'PORT'));
console.log(require('tty').isatty(1), typeof require('repl').start, typeof require('cluster').fork, typeof require('v8').serialize);

const { start } = require('diagnostics_channel').tracingChannel('module.require');
start.subscribe(({ id }) => console.log('requiring', id));
require('os');

const done = () => console.log('written');
process.stdout.write('a\n', done);
process.nextTick(() => console.log('tick'));
process.stdout.write('b\n', done);
