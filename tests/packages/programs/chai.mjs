// tickwise: host node@24
import { assert, expect, should } from 'chai';
should();
const attempt = async (name, check) => { try { await check(); console.log(name, 'passes'); } catch (error) { console.log(name, error.message); } };
const later = (value, ms) => new Promise((resolve) => setTimeout(resolve, ms, value));
await Promise.all([
  attempt('deep', async () => expect(await later({ a: [1, new Map([[1, 2]])] }, 40)).to.deep.equal({ a: [1, new Map([[1, 3]])] })),
  attempt('members', async () => (await later([3, 1], 5)).should.have.members([1, 3])),
  attempt('throws', () => assert.throws(() => { throw new RangeError('far'); }, TypeError)),
  attempt('typo', () => expect(1).to.be.tru),
]);
