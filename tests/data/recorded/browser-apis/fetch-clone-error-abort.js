(async () => {
  const r = await fetch('/data.json'); console.log(r.status, r.ok, r.statusText, r.type, r.headers.get('content-type').includes('json'));
  const copy = r.clone();
  setTimeout(() => console.log('timeout'));
  await Promise.all([r.json().then(() => console.log('json')), copy.arrayBuffer().then(() => console.log('buffer'))]);
  await r.text().catch((e) => console.log(e.name, r.bodyUsed));
  const m = await fetch('/missing'); console.log(m.status); await m.json().catch((e) => console.log(e.name));
  const c = new AbortController(); const s = await fetch('/data.json', { signal: c.signal, cache: 'no-store' }); c.abort();
  await s.text().then(() => console.log('read'), (e) => console.log(e.name));
  new Response('x').text().then(() => console.log('local body')); Promise.resolve().then(() => console.log('m1')).then(() => console.log('m2')).then(() => console.log('m3'));
  setTimeout(() => console.log('last'));
})();
