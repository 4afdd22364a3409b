// The events of one XMLHttpRequest, with microtasks between them.
const request = new XMLHttpRequest();
for (const type of ['readystatechange', 'loadstart', 'progress', 'load', 'loadend']) {
  request.addEventListener(type, () => {
    console.log(type, request.readyState);
    queueMicrotask(() => console.log('microtask', type));
  });
}
request.open('GET', '/data.json');
request.send();
console.log('sent');
