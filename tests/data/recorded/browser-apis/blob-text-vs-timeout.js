// Reading a blob against a zero timer.
setTimeout(() => {
  new Blob(['blob']).text().then(console.log);
  setTimeout(() => console.log('timeout'), 0);
}, 80);
