// Idle callbacks run in order, can be cancelled, and do not time out on a quiet page.
requestIdleCallback(() => { console.log('first'); cancelIdleCallback(second); });
const second = requestIdleCallback(() => console.log('second'));
requestIdleCallback((deadline) => console.log('third', String(deadline.didTimeout)), { timeout: 300 });
