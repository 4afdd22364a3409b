// The parts of a URL, its setters, and the characters that each version's parser escapes.
const url = require('url');
const show = (action) => { try { console.log(action()); } catch (error) { console.log(error.code, error.input); } };
const parts = ['origin', 'username', 'password', 'host', 'pathname', 'search', 'hash'];
for (const text of ['https://u:p@Example.com:8080/a/../b c?x=1 2#h', 'http://[::1]:80/^', 'http://münchen.de/é', 'data:,a #b', 'no']) {
  show(() => parts.map((part) => new url.URL(text)[part]).join('|'));
}
for (const [part, value] of [['protocol', 'ws'], ['host', 'n:443'], ['port', ''], ['username', 'é@'], ['pathname', 'a?b'], ['search', 'a#b']]) {
  show(() => Object.assign(new url.URL('../a?x#y', 'https://h:8080/b/'), { [part]: value }).href);
}
show(() => url.pathToFileURL('/a b/%#?\n[x]~^').href);
show(() => url.domainToASCII('español.com') + url.domainToUnicode('xn--fiq228c.com') + url.domainToASCII('a b'));
show(() => url.format(new url.URL('http://a:b@測試?abc#foo'), { fragment: false, unicode: true, auth: false }));
