// title: A promise's executor runs at once
// description: The function given to new Promise is an ordinary call, and resolve does not end it. Only the then
//   callback is put off.
// tickwise: host node, host browser

const promise = new Promise((resolve) => {
  console.log('before resolve');
  resolve();
  console.log('after resolve');
});
promise.then(() => console.log('then'));
console.log('end');
