// A body that is not JSON rejects, as does an aborted signal, at once.
(async () => {
  const response = await fetch('/missing');
  await response.json().catch((error) => console.log(response.status, error.name));
  await fetch('/data.json', { signal: AbortSignal.abort('why') }).catch((reason) => console.log('rejected', reason));
  const controller = new AbortController();
  const second = await fetch('/data.json', { signal: controller.signal });
  controller.abort();
  await second.text().then(() => console.log('read'), (error) => console.log('body', error.name));
})();
