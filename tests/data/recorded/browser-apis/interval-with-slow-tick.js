// Where an interval resumes after a tick that overran it.
setTimeout(() => {
  let tick = 0;
  const id = setInterval(() => {
    console.log('tick', ++tick);
    const end = performance.now() + (tick === 1 ? 95 : 0);
    while (performance.now() < end);
    if (tick === 3) clearInterval(id);
  }, 40);
  setTimeout(() => console.log('168 ms'), 168);
}, 50);
