setTimeout(() => console.log('t0'));
const s = document.createElement('script'); s.async = false; s.src = "data:text/javascript,console.log('a')"; document.head.append(s);
setTimeout(() => { console.log('t1'); setTimeout(() => { console.log('t2'); setTimeout(() => console.log('t3')); }); });
