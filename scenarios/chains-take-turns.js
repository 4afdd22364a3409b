// title: Two promise chains take turns
// description: A link of a chain is queued only when the link before it has run. It joins the back of the queue,
//   behind the other chain's link.
// tickwise: host node, host browser

Promise.resolve()
  .then(() => console.log('a1'))
  .then(() => console.log('a2'));
Promise.resolve()
  .then(() => console.log('b1'))
  .then(() => console.log('b2'));
