// A body in memory still takes a task.
setTimeout(() => {
  setTimeout(() => console.log('timeout before'), 0);
  new Response('text').text().then((text) => console.log(text));
  setTimeout(() => console.log('timeout after'), 0);
  new Response(null).text().then(() => console.log('empty'));
  Promise.resolve().then(() => console.log('promise'));
}, 80);
