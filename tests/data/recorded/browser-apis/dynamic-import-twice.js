// The first import of a module needs the network. A second one may not even need a task.
setTimeout(async () => {
  setTimeout(() => console.log('timeout 1'), 0);
  console.log('imported', (await import('./lib/value.js')).value);
  setTimeout(() => console.log('timeout 2'), 0);
  import('./lib/value.js').then(() => console.log('again'));
  setTimeout(() => console.log('timeout 3'), 0);
  for (let step = 1; step <= 5; step++) {
    await null;
    console.log('step', step);
  }
}, 60);
