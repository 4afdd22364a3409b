async function async1() {
  console.log('async1 start');
  await async2();
  console.log('async1 end');
}
async function async2() {
  console.log('async2');
  return Promise.resolve('x');
}
console.log('script start');
setTimeout(function () { console.log('setTimeout'); }, 0);
async1();
process.nextTick(() => console.log('nextTick'));
new Promise(function (resolve) {
  console.log('promise1');
  resolve();
}).then(() => console.log('promise2')).then(() => console.log('promise3')).then(() => console.log('promise4'));
console.log('script end');
