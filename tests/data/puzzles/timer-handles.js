// needs: node >= 18
const t = setTimeout(function (a, b) { console.log(this === t, a, b, t.hasRef(), t._destroyed); }, 5, 'x', 'y');
console.log(typeof t, t.constructor.name, typeof +t, t._idleTimeout, Object.prototype.toString.call(t));
const gone = setTimeout(() => console.log('never'), 1);
clearTimeout(`${gone}`);
const byInterval = setInterval(() => console.log('never either'), 1);
clearTimeout(byInterval);
const immediate = setImmediate(() => console.log('never at all'));
console.log(immediate.hasRef(), clearImmediate(immediate), immediate.hasRef(), immediate.constructor.name);
setTimeout(() => console.log(t._destroyed), '40');
