class LazyMan {
  constructor(name) { this.tasks = [() => console.log('Hi', name)]; setTimeout(async () => { for (const t of this.tasks) await t(); }); }
  eat(food) { this.tasks.push(() => console.log('eat', food)); return this; }
  sleepFirst(ms) { this.tasks.unshift(() => new Promise((r) => setTimeout(r, ms)).then(() => console.log('woke'))); return this; }
}
new LazyMan('Tony').eat('lunch').sleepFirst(30).eat('dinner');
new LazyMan('Hank').eat('supper');
