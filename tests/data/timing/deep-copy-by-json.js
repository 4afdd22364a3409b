const rows = Array.from({ length: 40000 }, (_, i) => ({ id: i, price: i / 7, tags: ['a', 'b', 'c'] }));
setTimeout(() => console.log('deadline'), 15);
JSON.parse(JSON.stringify(rows));
setTimeout(() => console.log('after the work'), 1);
