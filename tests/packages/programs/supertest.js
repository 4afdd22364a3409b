// tickwise: host node@24
const request = require('supertest');
function app(req, res) {
  if (req.url === '/login') return res.setHeader('set-cookie', 'user=ada').end();
  let body = '';
  req.on('data', (chunk) => (body += chunk)).on('end', () => {
    res.setHeader('content-type', 'application/json').end(JSON.stringify({ body, cookie: req.headers.cookie }));
  });
}
(async () => {
  const agent = request.agent(app);
  await agent.get('/login').expect(200);
  console.log((await agent.post('/items').send({ name: 'pen' }).expect('content-type', /json/)).body);
  await request(app).get('/items').expect(404).catch((error) => console.log(error.message));
  request(app).get('/').end((error, res) => console.log(error, res.status));
})();
