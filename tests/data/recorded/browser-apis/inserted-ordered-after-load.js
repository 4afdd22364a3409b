setTimeout(() => {
  setTimeout(() => console.log('t0'));
  for (const name of 'ab') document.head.append(Object.assign(document.createElement('script'), { async: false, src: `data:text/javascript,console.log('${name}')` }));
  setTimeout(() => { console.log('t1'); setTimeout(() => { console.log('t2'); setTimeout(() => console.log('t3')); }); });
}, 100);
