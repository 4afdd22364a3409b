// A frame resets the nesting level, and an interval's callback raises it.
let ticks = 0;
const id = setInterval(() => {
  if (++ticks < 8) return;
  clearInterval(id);
  requestAnimationFrame(() => { setTimeout(() => console.log('frame: 3'), 3); setTimeout(() => console.log('frame: 0'), 0); });
}, 5);
