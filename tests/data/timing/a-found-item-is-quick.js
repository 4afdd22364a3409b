const list = Array.from({ length: 300000 }, (_, i) => i);
const text = 'needle' + 'hay'.repeat(1e6);
setTimeout(() => console.log('deadline'), 60);
for (let i = 0; i < 2000; i++) list.includes(3) && text.startsWith('needle') && text.slice(i).length;
setTimeout(() => console.log('after the work'), 1);
