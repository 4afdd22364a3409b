// A listener that a background task calls, and an observer in its microtasks, yield at that priority.
async function work(name) {
  scheduler.postTask(() => console.log('user-visible'));
  await scheduler.yield();
  console.log(name);
}
document.body.onclick = () => work('listener');
new MutationObserver(() => work('observer')).observe(document.body, { attributes: true });
setTimeout(() => scheduler.postTask(() => document.body.click(), { priority: 'background' }), 100);
setTimeout(() => scheduler.postTask(() => { document.body.id = 'changed'; }, { priority: 'background' }), 200);
