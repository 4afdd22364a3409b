// The web globals, and the modules that only compute.
// needs: node >= 18
const path = require('path');
const querystring = require('querystring');
const url = require('url');
const original = { when: new Date(0), sets: new Map([[1, new Set([2])]]), bytes: new Uint8Array(2), failure: new RangeError('x').name };
original.self = original;
console.log(structuredClone(original));
const bytes = Buffer.from('héllo');
console.log(bytes, bytes.toString('base64'), bytes.toString('UTF-8'), bytes.subarray(1, 3).toJSON(), Buffer.byteLength('é'), `${Buffer.concat([bytes, bytes])}`);
console.log(new TextDecoder().decode(new TextEncoder().encode('ü')), atob(btoa('text')), { bytes: Buffer.alloc(2) });
const address = new URL('../b?x=1&y=2#h', 'http://example.test:8080/a/c');
console.log(address.href, address.searchParams, url.parse('/p?q=1', true).query, querystring.stringify({ a: [1, 2] }));
console.log(path.basename(__filename, '.js'), path.join('a', '..', 'b'), path.parse('/x/y.z'), path.relative('/a/b', '/a/c'));
console.log(new AbortController(), new EventTarget(), new (require('events'))().on('a', function named() {}).eventNames());
console.log(Promise.resolve([1]), new Promise(() => {}), Promise.allSettled([1]), [, 1, 'two', 3n, Symbol('s'), null]);
performance.mark('start');
performance.mark('end');
console.log(performance.measure('span', 'start', 'end').entryType, performance.getEntriesByType('mark').map(({ name }) => name));
