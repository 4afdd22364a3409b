// One abort reaches a sleep, a stream and `once`, each at its own step.
// needs: node >= 18
const ac = new AbortController(); const { setTimeout: sleep } = require('timers/promises'); const { once, EventEmitter } = require('events');
const s = AbortSignal.timeout(2); s.onabort = (e) => { console.log('onabort', e.type, s.reason.name); ac.abort('why'); };
sleep(50, 0, { signal: ac.signal }).catch((e) => console.log(e.name, e.cause));
once(s, 'abort').then(([e]) => console.log('once', e.isTrusted));
const { Readable, addAbortSignal } = require('stream');
addAbortSignal(ac.signal, new Readable({ read() {} })).on('error', (e) => console.log('stream', e.name, e.code, e.message, `${e}`)).on('close', () => console.log('close'));
const w = new (require('stream').Writable)({ write(c, e, cb) { cb(); } }); w.on('error', (e) => console.log(e.name, e.code, e.message, `${e}`, e instanceof Error)); w.end(); w.write('x');
try { new Readable({read(){}}).push(1); } catch (e) { console.log(e.message); } process.on('uncaughtException', (e) => console.log(e.name, e.message));
console.log(new Event('x').type, new AbortController().signal, structuredClone(new Error('x')).message);
