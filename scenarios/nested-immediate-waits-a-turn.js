// title: A nested immediate waits for the next turn
// description: The check phase runs the immediates that were waiting when it began. One that is queued meanwhile
//   waits for a whole turn, and so races a new timeout.
// tickwise: host node

setImmediate(() => {
  console.log('outer');
  setImmediate(() => console.log('nested'));
  setTimeout(() => console.log('timeout'), 0);
});
setImmediate(() => console.log('sibling'));
