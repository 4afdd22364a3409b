Promise.resolve(1).then(2).then(Promise.resolve(3)).then(console.log);
Promise.resolve('a').then(console.log('eager')).then((v) => console.log(v));
Promise.reject(new Error('x')).then(null, null).finally(() => 'ignored').catch((e) => e.message).then(console.log);
const p = new Promise((resolve, reject) => { resolve('first'); reject('second'); throw new Error('third'); });
console.log(p, Promise.resolve(p) === p);
console.log((async () => {})(), [new Promise(() => {})], { done: Promise.resolve({ a: [1, { b: { c: 1 } }] }) });
