const link = document.body.appendChild(document.createElement('a'));
link.href = '#next';
onpopstate = () => console.log('popstate');
onhashchange = () => console.log('hashchange', location.hash);
setTimeout(() => {
  setTimeout(() => console.log('timeout before', location.hash === ''));
  link.click();
  console.log('clicked', location.hash === '');
  const { port1, port2 } = new MessageChannel(); port1.onmessage = () => console.log('message', location.hash === ''); port2.postMessage(0);
}, 100);
