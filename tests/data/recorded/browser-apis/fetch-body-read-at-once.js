// A body read as soon as the headers have come, against a zero timer.
setTimeout(async () => {
  const response = await fetch('/data.json');
  response.json().then(() => console.log('json'));
  setTimeout(() => console.log('timeout'), 0);
}, 80);
