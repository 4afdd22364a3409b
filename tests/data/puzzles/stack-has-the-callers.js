function inner() { return new Error('here').stack; }
function outer() { return inner(); }
const lines = outer().split('\n');
console.log(lines[0], lines[1].includes('inner'), lines[2].includes('outer'), /:1:\d+\)$/.test(lines[1]));
async function thrower() { await null; throw new Error('late'); }
async function caller() { await thrower(); }
caller().catch((e) => console.log(e.stack.includes('thrower'), e.stack.includes('caller')));
setTimeout(function later() { console.log(new Error().stack.includes('outer')); });
