const rows = Array.from({ length: 500 }, (_, i) => ({ id: i, name: 'row ' + i }));
setTimeout(() => console.log('deadline'), 60);
JSON.parse(JSON.stringify(rows)).sort((a, b) => b.id - a.id).map((row) => row.name.toUpperCase()).join();
setTimeout(() => console.log('after the work'), 1);
