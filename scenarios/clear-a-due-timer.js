// title: A timer that is already due can still be cleared
// description: A timer is not committed until its callback starts. Here a microtask of the first timer gets in
//   before the second and cancels it.
// tickwise: host node, host browser

setTimeout(() => {
  console.log('first');
  Promise.resolve().then(() => clearTimeout(second));
}, 0);
const second = setTimeout(() => console.log('second'), 0);
setTimeout(() => console.log('third'), 0);
