// A microtask from the abort listener against the rejection of the fetch.
const controller = new AbortController();
controller.signal.onabort = () => queueMicrotask(() => console.log('listener microtask'));
fetch('/data.json', { signal: controller.signal }).catch(() => console.log('fetch rejected'));
scheduler.postTask(() => {}, { signal: controller.signal }).catch(() => console.log('task rejected'));
controller.abort();
