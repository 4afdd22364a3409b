// The engine learns the class of proxies from this one.
'use strict';

module.exports = new Proxy({}, {});
