// Two chained 20 ms timers against one of 36 ms, which is due first.
setTimeout(() => {
  setTimeout(() => console.log('36'), 36);
  setTimeout(() => setTimeout(() => console.log('20 + 20'), 20), 20);
}, 100);
