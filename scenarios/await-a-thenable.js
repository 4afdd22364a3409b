// title: A thenable is called in a microtask
// description: Awaiting an object that merely has a then method takes two microtasks: one to call that method, and
//   one to resume.
// tickwise: host node, host browser

const thenable = {
  then(resolve) {
    console.log('thenable called');
    resolve();
  },
};
(async () => {
  await thenable;
  console.log('resumed');
})();
Promise.resolve().then(() => console.log('promise'));
console.log('end');
