// title: forEach does not wait for an async callback
// description: Each call runs to its await and returns a promise that forEach ignores. A for...of loop inside one
//   async function would wait.
// tickwise: host node, host browser

['a', 'b'].forEach(async (item) => {
  console.log(`start ${item}`);
  await null;
  console.log(`finish ${item}`);
});
console.log('done');
