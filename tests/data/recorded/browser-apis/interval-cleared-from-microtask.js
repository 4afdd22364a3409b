let n = 0;
const id = setInterval(async () => { const k = ++n; console.log('tick', k); await null; if (k === 7) clearInterval(id); setTimeout(() => console.log('after', k)); }, 0);
requestIdleCallback(() => console.log('idle'), { timeout: 200 });
