const e = document.createEvent('Event'); e.initEvent('ping', true, true);
addEventListener('ping', (x) => { console.log('window', x.bubbles, x.cancelable); queueMicrotask(() => console.log('micro')); });
document.body.dispatchEvent(e);
const c = document.createEvent('CustomEvent'); c.initCustomEvent('ping', true, false, 4); document.body.dispatchEvent(c);
console.log('end', c.detail);
