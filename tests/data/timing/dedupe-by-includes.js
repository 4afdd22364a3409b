const ids = Array.from({ length: 6000 }, (_, i) => 'id-' + i);
setTimeout(() => console.log('deadline'), 8);
const seen = [];
for (const id of ids) if (!seen.includes(id)) seen.push(id);
setTimeout(() => console.log('after the work'), 1);
