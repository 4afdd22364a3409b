// needs: node >= 18
const date = new Date('2024-03-03T00:04:05.067Z');
const clock = { hour: '2-digit', minute: '2-digit' };
for (const options of [
  undefined, clock, { ...clock, hour12: false }, { hour: 'numeric', hourCycle: 'h23', timeZoneName: 'short' },
  { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' }, { month: 'short', year: '2-digit' },
  { month: '2-digit', day: '2-digit', timeZone: 'UTC' }, { ...clock, second: 'numeric', fractionalSecondDigits: 2 },
]) {
  const texts = ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'].map((name) => date[name]('en-US', options));
  console.log(texts.join(' | '));
}
for (const style of ['full', 'long', 'medium', 'short']) {
  console.log(new Intl.DateTimeFormat('en', { dateStyle: style, timeStyle: style }).format(date));
}
console.log(escape(JSON.stringify(new Intl.DateTimeFormat([], clock).formatToParts(date).map(Object.values))));
console.log(JSON.stringify(Intl.DateTimeFormat('en').resolvedOptions()));
try {
  new Intl.DateTimeFormat().format(NaN);
} catch (error) {
  console.log(`${error}`);
}
for (const options of [
  undefined, { maximumFractionDigits: 2 }, { style: 'percent' }, { style: 'currency', currency: 'USD' },
  { minimumIntegerDigits: 2, minimumFractionDigits: 1, useGrouping: false },
]) {
  console.log([1.0005, 1.005, -0.0001, 1234567.895, 1e21, NaN, 12345n].map(new Intl.NumberFormat('en', options).format).join(' '));
}
for (const options of [{ numeric: true }, { sensitivity: 'base' }]) {
  console.log(['a10', 'A2', 'a2', 'a02b', 'a-1'].sort((left, right) => left.localeCompare(right, undefined, options)).join());
}
for (const type of ['cardinal', 'ordinal']) {
  const rules = new Intl.PluralRules('en', { type, count: 'is no option' });
  console.log([0, 1, -1, 1.0001, 1.5, 2, 3, 11, 22, 113, 1001, NaN].map((count) => rules.select(count)).join());
}
