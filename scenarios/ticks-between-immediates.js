// title: Ticks run after each callback, not each phase
// description: Node drains ticks and microtasks after every single immediate. Only Node 10 and older waited for the
//   end of the phase.
// tickwise: host node, host node@10

setImmediate(() => {
  console.log('immediate 1');
  process.nextTick(() => console.log('tick'));
});
setImmediate(() => console.log('immediate 2'));
