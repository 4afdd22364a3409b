// Intervals on either side of 32 ms.
setTimeout(() => {
  const short = setInterval(() => console.log('short'), 25);
  const long = setInterval(() => console.log('long'), 45);
  setTimeout(() => { clearInterval(short); clearInterval(long); }, 112);
}, 80);
