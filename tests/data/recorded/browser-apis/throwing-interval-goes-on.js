// An interval that throws keeps running.
let n = 0;
onerror = () => { console.log('error', n); return true; };
const id = setInterval(() => { if (++n === 3) clearInterval(id); throw new Error('tick'); }, 5);
