// Where an import of a data: URL settles among the module's own microtasks.
setTimeout(() => {
  const text = 'console.log("module");Promise.resolve().then(()=>console.log(1)).then(()=>console.log(2)).then(()=>console.log(3)).then(()=>console.log(4))';
  import(`data:text/javascript,${text}`).then(() => console.log('imported'));
  setTimeout(() => console.log('timeout'), 0);
}, 60);
