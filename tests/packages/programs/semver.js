// tickwise: host node@24
const semver = require('semver');
const registry = (versions, ms) => new Promise((resolve) => setTimeout(resolve, ms, versions));
const lookups = [registry(['1.2.3', '1.10.0', '2.0.0-rc.1'], 30), registry(['1.4.0', '0.9.1'], 5)];
Promise.race(lookups).then((versions) => console.log('first', semver.maxSatisfying(versions, '^1.2')));
Promise.all(lookups).then((lists) => console.log(semver.rsort(lists.flat()), semver.inc('2.0.0-rc.1', 'prerelease')));
console.log(semver.satisfies(process.version, '>=18'), semver.coerce('v3.4').version, semver.validRange('~1.2 || 3.x'));
