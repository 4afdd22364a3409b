const thenable = { get then() { console.log('read'); return (yes) => { console.log('called'); yes(1); yes(2); }; } };
Promise.resolve(thenable).then(console.log);
(async () => console.log('awaited', await thenable))();
class Lazy extends Promise { then(...a) { console.log('lazy then'); return super.then(...a); } static get [Symbol.species]() { return Promise; } }
Promise.race([Lazy.resolve('r')]).then(console.log);
Lazy.resolve('f').finally(() => {}).then(console.log);
