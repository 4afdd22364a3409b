// An inserted script with a data: URL against timers.
setTimeout(() => {
  const script = document.createElement('script');
  script.src = 'data:text/javascript,console.log("script")';
  script.onload = () => console.log('onload');
  setTimeout(() => console.log('timeout before'), 0);
  document.head.append(script);
  setTimeout(() => console.log('timeout after'), 0);
  console.log('end');
}, 60);
