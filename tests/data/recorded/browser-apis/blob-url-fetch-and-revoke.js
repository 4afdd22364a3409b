const url = URL.createObjectURL(new Blob(['hello'], { type: 'text/plain' }));
console.log(url.startsWith('blob:'));
fetch(url).then((r) => r.text()).then(console.log).then(() => fetch(url)).catch((e) => console.log(e.name));
URL.revokeObjectURL(url);
setTimeout(() => console.log('timeout'));
