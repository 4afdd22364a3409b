// Where a postTask promise settles among the microtasks of its callback.
scheduler.postTask(() => {
  Promise.resolve().then(() => console.log('micro 1')).then(() => console.log('micro 2')).then(() => console.log('micro 3'));
  return 'value';
}).then((value) => console.log('settled', value));
scheduler.postTask(async () => {
  Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c')).then(() => console.log('d'));
}).then(() => console.log('async settled'));
scheduler.postTask(() => {
  queueMicrotask(() => console.log('before rejection'));
  throw new Error('no');
}).catch((error) => console.log('rejected', error.message));
