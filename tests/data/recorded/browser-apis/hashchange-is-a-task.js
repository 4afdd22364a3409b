// Setting location.hash fires popstate and then, in a task, hashchange.
addEventListener('hashchange', (e) => console.log('hashchange', e.newURL.split('#')[1], location.hash));
addEventListener('popstate', () => console.log('popstate', location.hash));
setTimeout(() => {
  setTimeout(() => console.log('timeout before'), 0);
  location.hash = 'a';
  location.hash = 'b';
  history.pushState(null, '', '#c');
  setTimeout(() => console.log('timeout after'), 0);
  queueMicrotask(() => console.log('microtask'));
  console.log('end');
}, 100);
