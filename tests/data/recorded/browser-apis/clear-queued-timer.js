// A timer that is already due can be cleared, by either function, from a timer or a microtask.
const a = setTimeout(() => { console.log('a'); clearInterval(b); queueMicrotask(() => clearTimeout(c)); }, 0);
const b = setTimeout(() => console.log('b'), 0);
const c = setInterval(() => console.log('c'), 0);
setTimeout('console.log("text")', 0);
setTimeout(function () { console.log(String(this === window), typeof a, b - a); }, 0);
