const users = Array.from({ length: 60000 }, (_, i) => ({ name: 'u' + ((i * 7919) % 60013), age: i % 90 }));
setTimeout(() => console.log('deadline'), 10);
users.sort((a, b) => (a.name < b.name ? -1 : 1));
setTimeout(() => console.log('after the work'), 1);
