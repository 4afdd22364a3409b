setTimeout(() => console.log('deadline'), 20);
for (let day = 0; day < 100000; day++) new Date(day * 1e8).toISOString();
setTimeout(() => console.log('after the work'), 1);
