// Tests start in a microtask and follow each other with no turn of the loop. A failure exits with 1.
// needs: node >= 18
const { test, describe, it, before, after, beforeEach, afterEach, mock } = require('node:test');
const assert = require('node:assert/strict');
process.stdout.write = () => true; // Node's report has times in it.
const seen = [];
const note = (text) => () => void seen.push(text);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
process.nextTick(note('tick'));
test('plain', () => process.nextTick(note('tick of plain'), seen.push('plain')));
test('parent', async (t) => {
  t.after(note('after parent'));
  await t.test('child', note('child'));
  seen.push('between');
  await t.test('slow child', () => sleep(2).then(note('slow child')));
});
test('callback', (t, done) => setImmediate(() => done(note('callback')())));
test('skipped', { skip: true }, note('skipped'));
test('throws later', (t, done) => setTimeout(() => assert.fail(note('throws later')())));
test('times out', { timeout: 2 }, () => sleep(100));
describe('suite', () => {
  seen.push('declaring');
  before(note('before'));
  beforeEach(note('beforeEach'));
  afterEach(note('afterEach'));
  after(note('after'));
  it('mocks', () => {
    const double = mock.fn((value) => value * 2);
    seen.push(`${double(2)} ${double.mock.callCount()} ${double.mock.calls[0].arguments}`);
  });
  it('fails', () => assert.equal(1, 2));
});
describe('together', { concurrency: true }, () => {
  it('slow', () => sleep(30).then(note('slow')));
  it('quick', note('quick'));
});
seen.push('script');
process.on('exit', () => require('fs').writeSync(1, `${seen.join()}\n`));
