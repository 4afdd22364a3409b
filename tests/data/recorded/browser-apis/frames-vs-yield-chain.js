// A chain of yields holds a frame back in Chromium, once an animation is running.
setTimeout(() => requestAnimationFrame(() => requestAnimationFrame(async () => {
  requestAnimationFrame(() => console.log('frame'));
  for (let step = 1; step <= 4; step++) {
    await scheduler.yield();
    const end = performance.now() + 12;
    while (performance.now() < end);
    console.log('step', step);
  }
})), 80);
