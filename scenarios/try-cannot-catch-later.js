// title: A catch block sees only what is awaited
// description: The first try block has ended long before its promise is looked at. Only await brings a rejection
//   back into the function, where catch can see it.
// tickwise: host node, host browser

const fail = () => Promise.reject(new Error('no'));
async function main() {
  try {
    fail().catch(() => console.log('handler'));
    console.log('nothing thrown');
    await fail();
    console.log('not reached');
  } catch {
    console.log('catch block');
  }
}
main();
console.log('end');
