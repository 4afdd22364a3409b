function add(fields) { document.head.append(Object.assign(document.createElement('script'), fields)); }
setTimeout(() => {
  setTimeout(() => console.log('t0'));
  add({ type: 'module', textContent: "console.log('module')" });
  add({ src: "data:text/javascript,console.log('async')" });
  add({ async: false, src: "data:text/javascript,console.log('ordered')" });
  setTimeout(() => { console.log('t1'); setTimeout(() => { console.log('t2'); setTimeout(() => console.log('t3')); }); });
}, 100);
