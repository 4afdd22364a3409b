// title: Reading a response takes a task
// description: Even when all the bytes are at hand, text() settles in a later task. No chain of microtasks is long
//   enough to see it.
// tickwise: host browser

new Response('body').text().then((text) => console.log(text));
(async () => {
  for (let turn = 0; turn < 5; turn++) await null;
  console.log('five awaits');
})();
