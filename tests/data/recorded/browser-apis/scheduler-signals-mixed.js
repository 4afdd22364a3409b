const c = new TaskController({ priority: 'background' });
c.signal.addEventListener('prioritychange', (e) => console.log('change', e.previousPriority, e.target.priority));
scheduler.postTask(async () => { console.log('a1'); await scheduler.yield(); console.log('a2'); c.abort(); try { await scheduler.yield(); } catch (e) { console.log('yield', e.name); } }, { signal: c.signal }).then(() => console.log('a done'), (e) => console.log('a', e.name));
scheduler.postTask(() => { console.log('b'); c.setPriority('user-blocking'); return 1; }).then((v) => console.log('b gave', v));
scheduler.postTask(() => console.log('c'), { signal: c.signal, priority: 'background' }).catch((e) => console.log('c', e.name));
scheduler.postTask(() => console.log('d'), { delay: 20, priority: 'user-blocking' });
scheduler.postTask(() => console.log('e'), { signal: AbortSignal.any([c.signal]), delay: 200 }).catch((e) => console.log('e', e.name));
setTimeout(() => console.log('timeout'));
