window.onerror = (message, source, line, column, error) => { console.log('onerror', error.message); Promise.resolve().then(() => console.log('micro from onerror')); return true; };
const fail = (name) => () => { queueMicrotask(() => console.log('micro', name)); throw new Error(name); };
setTimeout(fail('timer')); setTimeout(() => requestAnimationFrame(fail('frame')), 50); setTimeout(() => requestIdleCallback(fail('idle')), 150);
new MutationObserver(fail('observer')).observe(document.body, { childList: true }); new MutationObserver(() => console.log('second')).observe(document.body, { childList: true }); document.body.append('x');
setTimeout(() => { const c = new MessageChannel(); c.port1.onmessage = fail('port'); c.port2.postMessage(0); }, 300);
setTimeout(() => new ResizeObserver(fail('resize')).observe(document.body), 350);
fail('script')();
