async function* g() { try { yield Promise.resolve(1); yield Promise.reject(new Error('no')); } catch (e) { console.log('inside', e.message); } return Promise.resolve(3); }
const it = g();
for (let i = 0; i < 4; i++) it.next().then((r) => console.log(r));
(async () => { for (let i = 1; i <= 8; i++) console.log('step', await i); })();
