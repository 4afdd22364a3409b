// A body that arrived long ago, against timers set around the call.
fetch('/data.json').then((response) => setTimeout(() => {
  setTimeout(() => console.log('timeout before'), 0);
  response.json().then(() => console.log('json'));
  setTimeout(() => console.log('timeout after'), 0);
  response.text().catch((error) => console.log('second read', error.name));
}, 100));
