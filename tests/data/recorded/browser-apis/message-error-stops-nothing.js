// A message listener that throws, with a microtask and a second message.
onerror = (message, file, line, column, error) => console.log('error', error.message);
onmessage = ({ data }) => { queueMicrotask(() => console.log('microtask', data)); throw new Error(data); };
postMessage('a', '*');
postMessage('b', '*');
postMessage('other origin', 'http://other.invalid');
