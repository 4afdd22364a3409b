// needs: node >= 18
const attempts = [
  () => new (class extends Object { constructor() { this.ready = true; } })(),
  () => new Date('soon').toISOString(),
  () => decodeURIComponent('100%'),
  () => Symbol() * 2,
  () => 1n / 0n,
];
for (const attempt of attempts) Promise.resolve().then(attempt).catch((error) => console.log(String(error)));
console.log((-1234567n).toLocaleString(), (-0).toLocaleString(), (1e21).toLocaleString(), (-Infinity).toLocaleString());
console.log(String(console), console.log.name, console.error.name, 0.5, -0, NaN, 1e21);
console.log(Object.assign(Array(200).fill(1), { last: true }), Object.assign(Array(300), { 5: 1, 299: 2 }));
console.table([{ word: '時間' }, { word: 'time' }]);
