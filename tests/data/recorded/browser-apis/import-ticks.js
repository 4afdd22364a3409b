setTimeout(() => {
  const text = 'let p=Promise.resolve();for(let i=1;i<9;i++)p=p.then(()=>console.log(i))';
  import(`data:text/javascript,${text}`).then(() => console.log('imported'));
}, 60);
