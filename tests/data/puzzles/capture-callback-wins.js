process.on('uncaughtException', () => console.log('listener'));
process.setUncaughtExceptionCaptureCallback((e) => { console.log('capture', e.message); process.setUncaughtExceptionCaptureCallback(null); });
setImmediate(() => { throw new Error('one'); });
setImmediate(() => { throw new Error('two'); });
