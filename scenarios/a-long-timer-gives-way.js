// title: In Chromium a long timer gives way to a short one
// description: A timer of 32 ms or more may be up to 8 ms late, so that it can share a wake-up. The interval's
//   fourth period, due at 40 ms, therefore comes before the timeout that is due at 35 ms.
// tickwise: host chromium

setTimeout(() => {
  let count = 0;
  const interval = setInterval(() => count++, 10);
  setTimeout(() => {
    clearInterval(interval);
    console.log(`${count} periods`);
  }, 35);
}, 100);
