// title: fetch fulfils for a missing page, and abort rejects at once
// description: A response arrives in a networking task, whatever its status. An abort needs no network: it rejects
//   the promise on the spot.
// tickwise: host browser

fetch('/missing').then(({ status }) => console.log(`status ${status}`));

const controller = new AbortController();
fetch('/missing', { signal: controller.signal })
  .catch(({ name }) => console.log(name));
controller.abort();
Promise.resolve().then(() => console.log('promise'));
