const keys = Array.from({ length: 1500 }, (_, i) => 'key' + i);
setTimeout(() => console.log('deadline'), 10);
keys.reduce((all, key) => ({ ...all, [key]: true }), {});
setTimeout(() => console.log('after the work'), 1);
