// Only the end of a chain is reported, and an await that comes in time silences it.
addEventListener('unhandledrejection', (e) => console.log('unhandled', e.reason.message, String(e.promise === last)));
const last = Promise.reject(new Error('chain')).then(() => {}).finally(() => console.log('finally'));
const soon = Promise.reject(new Error('soon'));
Promise.resolve().then().then(() => soon.catch(() => console.log('caught')));
Promise.all([Promise.reject(new Error('first')), Promise.reject(new Error('second'))]);
document.body.addEventListener('go', async () => { throw new Error('listener'); });
document.body.dispatchEvent(new Event('go'));
