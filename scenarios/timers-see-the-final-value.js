// title: Timers run after the loop has ended
// description: No timer runs while the for loop does. All the callbacks of the first loop share one var, which is 2
//   by then; let gives each turn a variable of its own.
// tickwise: host node, host browser

for (var i = 0; i < 2; i++) {
  setTimeout(() => console.log(`var ${i}`), 0);
}
for (let j = 0; j < 2; j++) {
  setTimeout(() => console.log(`let ${j}`), 0);
}
