function add(name, set) { const s = document.createElement('script'); set(s); s.onload = () => console.log(name, 'load'); document.head.appendChild(s); }
Promise.resolve().then(() => console.log('micro'));
add('inline', (s) => { s.text = "console.log('inline'); queueMicrotask(() => console.log('inline micro'))"; });
add('a', (s) => { s.async = false; s.src = "data:text/javascript,console.log('a');Promise.resolve().then(()=>console.log('a micro'))"; });
add('b', (s) => { s.async = false; s.src = "data:text/javascript,console.log('b')"; });
add('mod', (s) => { s.type = 'module'; s.textContent = "console.log('mod')"; });
setTimeout(() => console.log('timeout')); onload = () => console.log('window load');
