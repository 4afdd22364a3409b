const s = AbortSignal.timeout(0); s.onabort = () => { console.log('abort', s.reason.name); queueMicrotask(() => console.log('micro')); }; s.addEventListener('abort', () => console.log('abort 2'));
setTimeout(() => console.log('timeout'));
const bus = new (class extends EventTarget {})(); const c = new AbortController();
bus.addEventListener('x', { handleEvent(e) { console.log('object', e.detail); c.abort(); e.preventDefault(); } });
bus.addEventListener('x', () => console.log('never'), { signal: c.signal });
console.log(bus.dispatchEvent(new CustomEvent('x', { detail: 1, cancelable: true })));
const { promise, resolve } = Promise.withResolvers(); setTimeout(resolve, 30, 'v'); Promise.any([promise, fetch('/data.json', { signal: AbortSignal.abort() })]).then(console.log);
