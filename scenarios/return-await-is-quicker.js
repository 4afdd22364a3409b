// title: return await is quicker than return
// description: An async function that returns a value is heard after one microtask. Awaiting a promise first makes
//   it two, and returning the promise itself, three.
// tickwise: host node, host browser

const ready = Promise.resolve();
const plain = async () => ready;
const awaited = async () => await ready;
const value = async () => 1;

plain().then(() => console.log('return promise'));
awaited().then(() => console.log('return await'));
value().then(() => console.log('return value'));
