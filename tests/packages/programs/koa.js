// tickwise: host node@24
const Koa = require('koa');
const http = require('http');
const { setTimeout: sleep } = require('timers/promises');
const app = new Koa();
app.silent = true;
app.on('error', (error) => console.log('app error', error.message));
app.use(async (ctx, next) => { console.log('in', ctx.method, ctx.path); await next(); console.log('out', ctx.status); });
app.use(async (ctx) => {
  if (ctx.path === '/fail') ctx.throw(418, 'teapot');
  await sleep(5);
  ctx.cookies.set('seen', 'yes');
  ctx.body = { hello: ctx.query.name, json: ctx.accepts('json') };
});
const get = (path) => new Promise((resolve) => {
  http.get({ port: server.address().port, host: '127.0.0.1', path, agent: false }, async (res) => {
    let text = '';
    for await (const chunk of res) text += chunk;
    resolve([res.statusCode, res.headers['content-type'], res.headers['set-cookie'], text]);
  });
});
const server = app.listen(0, '127.0.0.1', async () => {
  console.log(await get('/hi?name=Ada'));
  console.log(await get('/fail'));
  server.close(() => console.log('closed'));
});
