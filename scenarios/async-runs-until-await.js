// title: An async function runs until its first await
// description: Calling an async function defers nothing. It runs, along with whatever it calls, up to the first
//   await; then its caller goes on.
// tickwise: host node, host browser

async function load() {
  console.log('load');
}
async function show() {
  console.log('show starts');
  await load();
  console.log('show resumes');
}
show();
console.log('end');
