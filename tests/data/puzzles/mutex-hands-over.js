class Mutex {
  constructor() { this.tail = Promise.resolve(); }
  run(task) { const result = this.tail.then(task); this.tail = result.catch(() => {}); return result; }
}
const mutex = new Mutex();
let balance = 100;
const withdraw = async (n) => { const seen = balance; await null; if (seen < n) throw new Error('short'); balance = seen - n; return balance; };
Promise.all([withdraw(10), withdraw(10)]).then((r) => {
  console.log('racy', r);
  [50, 50, 10].forEach((n) => mutex.run(() => withdraw(n)).then(console.log, (e) => console.log(e.message)));
  setImmediate(() => console.log('left', balance));
});
