// A debounced call fires once its 40 ms pass with no further input.
let timer;
let n = 0;
const id = setInterval(() => {
  const value = ++n;
  clearTimeout(timer);
  timer = setTimeout(() => console.log('search', value), 40);
  if (n === 3) clearInterval(id);
}, 15);
