// title: Zero means one millisecond in Node, and zero in a browser
// description: Node raises a delay of 0 to 1, so these two timers have equal delays and keep their order. A browser
//   adds nothing, so there the zero usually goes first.
// tickwise: host node, host browser

setTimeout(() => console.log('one'), 1);
setTimeout(() => console.log('zero'), 0);
