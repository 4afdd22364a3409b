console.count();
setTimeout(() => { console.count(); console.group('group'); console.log({ a: 1 }); console.groupEnd(); console.table([{ a: 1 }]); }, 1);
Promise.resolve().then(() => console.count('micro'));
