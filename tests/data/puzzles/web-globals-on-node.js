// needs: node >= 18
const target = new EventTarget();
process.on('uncaughtException', (e) => console.log('uncaught', e.message));
target.addEventListener('x', () => { Promise.resolve().then(() => console.log('micro')); throw new Error('listener'); });
target.addEventListener('x', async () => { console.log('second'); throw new Error('async listener'); });
target.dispatchEvent(new Event('x'));
process.nextTick(() => console.log('tick'));
console.log('after', structuredClone(new Date(0)), Object.keys(globalThis).includes('setTimeout'));
