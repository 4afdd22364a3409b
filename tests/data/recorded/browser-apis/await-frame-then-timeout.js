// Awaiting a frame resumes inside it, so a second request waits for the next.
const frame = () => new Promise(requestAnimationFrame);
(async () => {
  requestAnimationFrame(() => console.log('before'));
  const next = frame();
  requestAnimationFrame(() => console.log('after'));
  await next;
  console.log('resumed');
  setTimeout(() => console.log('timeout'), 0);
  await frame();
  console.log('second frame');
})();
