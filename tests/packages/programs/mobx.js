// tickwise: host node@24
const { autorun, flow, makeAutoObservable, reaction, runInAction, toJS, when } = require('mobx');
const cart = makeAutoObservable({ items: [], state: 'idle', get total() { return this.items.reduce((sum, price) => sum + price, 0); } });
autorun(() => console.log(cart.state, cart.total));
reaction(() => cart.items.length, (count) => console.log('debounced', count), { delay: 60 });
when(() => cart.total > 10).then(() => console.log('free shipping'));
const load = flow(function* () {
  cart.state = 'loading';
  cart.items.push(yield new Promise((resolve) => setTimeout(resolve, 5, 4)));
  cart.items.push(yield Promise.resolve(8));
  cart.state = 'done';
});
load().then(() => { runInAction(() => cart.items.shift()); console.log(toJS(cart.items)); });
