// A timer that an idle callback sets does not shorten its deadline.
setTimeout(() => requestIdleCallback((deadline) => {
  setTimeout(() => console.log('set before'), 3);
  while (deadline.timeRemaining() > 1) {}
  setTimeout(() => console.log('set after'), 1);
}), 300);
