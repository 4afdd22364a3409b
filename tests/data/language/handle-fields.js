// needs: node >= 10
// The own properties of timers.
for (const make of [() => setTimeout(() => {}, 1), () => setImmediate(() => {})]) {
  const listed = [];
  for (const key in make()) listed.push(key);
  console.log(Object.keys(make()).join(' '));
  console.log(Object.getOwnPropertySymbols(make()).map(String).join(' '));
  console.log([listed.includes('_destroyed'), make().hasOwnProperty('_destroyed'), make().hasOwnProperty('ref'), '_idleNext' in make()].join(' '));
  const handle = make();
  handle.mine = 1;
  console.log([Object.keys(handle).includes('mine'), handle._destroyed, handle._idleTimeout].join(' '));
}
