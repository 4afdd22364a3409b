// A data: URL needs no network.
setTimeout(() => {
  setTimeout(() => console.log('timeout before'), 0);
  fetch('data:,hello').then((response) => { console.log('response'); return response.text(); }).then(console.log);
  setTimeout(() => console.log('timeout after'), 0);
}, 80);
