// needs: node >= 18
process.on('warning', ({ message }) => console.log(message));
Promise.resolve().then(() => console.log('promise'));
console.timeEnd('none');
process.nextTick(() => console.log('tick'));
console.countReset('none');
console.time('twice');
console.time('twice');
console.log('script');
