// title: Promise.all and Promise.race add a step
// description: A combinator listens to its promises with then, and only afterwards settles its own. Even with
//   settled promises, that is one microtask more.
// tickwise: host node, host browser

const ready = Promise.resolve();
Promise.all([ready]).then(() => console.log('all'));
Promise.race([ready]).then(() => console.log('race'));
ready
  .then(() => console.log('then 1'))
  .then(() => console.log('then 2'));
