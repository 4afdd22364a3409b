// What onerror is given for a throw in a listener and for reportError of a plain value.
onerror = (message, file, line, column, error) => { console.log(typeof message, line > 0, String(error)); return true; };
addEventListener('error', (e) => console.log(String(e.defaultPrevented), String(e instanceof ErrorEvent), String(e.target === window)));
addEventListener('x', () => { throw new RangeError('listener'); });
dispatchEvent(new Event('x'));
reportError(42);
