function debounce(fn, ms) { let t; return (...a) => { clearTimeout(t); t = setTimeout(fn, ms, ...a); }; }
function throttle(fn, ms) { let last = 0; return (...a) => { const now = Date.now(); if (now - last >= ms) { last = now; fn(...a); } }; }
const save = debounce((v) => console.log('save', v), 60);
const scroll = throttle((v) => console.log('scroll', v), 100);
[0, 30, 60, 160].forEach((at) => setTimeout(() => { save(at); scroll(at); }, at));
