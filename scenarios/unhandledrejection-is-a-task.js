// title: In a browser, unhandledrejection is a later task
// description: The event is not fired when the microtasks end; a task is queued for it then. A zero timeout set
//   earlier can still add a handler and prevent it.
// tickwise: host chromium, host browser

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  console.log('unhandled');
});
const failed = Promise.reject(new Error('no'));
setTimeout(() => failed.catch(() => console.log('caught')), 0);
console.log('script');
