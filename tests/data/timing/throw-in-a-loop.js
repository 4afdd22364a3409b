setTimeout(() => console.log('deadline'), 20);
for (let turn = 0; turn < 100000; turn++) try { throw turn; } catch {}
setTimeout(() => console.log('after the work'), 1);
