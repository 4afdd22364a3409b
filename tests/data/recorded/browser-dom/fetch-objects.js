const show = async (name, action) => { try { console.log(name + ' ' + await action()); } catch (error) { console.log(name + ' throws ' + error.name); } };
(async () => {
  await show('Request.signal', () => typeof new Request('lib/data.json').signal);
  await show('Request.url is absolute', () => new Request('lib/data.json').url.startsWith('http'));
  await show('Response.json type', () => Response.json({}, { headers: { a: '1' } }).headers.get('content-type'));
  await show('clone shares headers', () => { const one = new Response('a'); one.clone().headers.set('x', '1'); return one.headers.has('x'); });
  await show('XHR loaded', () => new Promise((resolve) => { const request = new XMLHttpRequest(); request.open('GET', 'lib/data.json'); request.onload = (event) => resolve(event.loaded); request.send(); }));
  await show('passive probe', () => { let read = false; addEventListener('x', null, { get passive() { read = true; } }); return read; });
  await show('Storage', () => localStorage instanceof Storage);
})();
