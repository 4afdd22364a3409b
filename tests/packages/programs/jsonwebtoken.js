// tickwise: host node@24
const jwt = require('jsonwebtoken');
const token = jwt.sign({ sub: 'ada', iat: 1700000000 }, 'secret', { expiresIn: '1h' });
console.log(token);
jwt.sign({ sub: 'bob' }, 'secret', { algorithm: 'HS512', expiresIn: 60 }, (error, fresh) => {
  jwt.verify(fresh, (header, give) => setTimeout(give, 5, null, 'secret'), (failure, claims) => console.log(failure, claims.sub, claims.exp - claims.iat));
});
jwt.verify(token, 'secret', (error) => console.log(error.name, error.expiredAt));
jwt.verify(token, 'wrong', (error) => console.log(error.message));
console.log(jwt.decode(token));
