const queue = Array.from({ length: 10000 }, (_, i) => i);
setTimeout(() => console.log('deadline'), 60);
while (queue.length > 0) queue.shift();
setTimeout(() => console.log('after the work'), 1);
