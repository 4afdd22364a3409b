// A tick that runs 17 ms before the next is due drops that one too, as it is within a twentieth of the period.
setTimeout(() => {
  let tick = 0;
  const id = setInterval(() => { console.log('tick', ++tick); if (tick === 2) clearInterval(id); }, 400);
  setTimeout(() => console.log('1000 ms'), 1000);
  const end = performance.now() + 783;
  while (performance.now() < end);
}, 100);
