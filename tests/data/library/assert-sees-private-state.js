// Objects that keep their state in private fields still differ, and a doubtful expectation is an error.
// needs: node >= 18
const show = (name, action) => { try { console.log(name, action()); } catch (error) { console.log(name, 'throws', error.code ?? error.name); } };
const assert = require('assert');
const check = (name, action) => show(name, () => (action(), 'passes'));
const fail = () => { throw new Error('boom'); };
check('URLs', () => assert.deepStrictEqual(new URL('http://a/'), new URL('http://b/')));
check('promises', () => assert.deepStrictEqual(Promise.resolve(1), Promise.resolve(2)));
check('events', () => assert.deepStrictEqual(new Event('a'), new Event('b')));
check('signals', () => assert.deepStrictEqual(AbortSignal.abort(), new AbortController().signal));
check('cause', () => assert.deepStrictEqual(new Error('a', { cause: undefined }), new Error('a')));
check('message as expectation', () => assert.throws(fail, 'boom'));
check('empty expectation', () => assert.throws(fail, {}));
check('missing key', () => assert.throws(fail, { code: undefined }));
check('one argument', () => assert.notStrictEqual(1));
