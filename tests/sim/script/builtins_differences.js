// Prints how this realm's built-ins differ from the recorded ones. The test puts `host`, `table` and `list` before it.
const languageGlobals = table.languageGlobals.split(' ');
const listed = list(languageGlobals, host.startsWith('node@'));
const namesIn = (words) => words.map((word) => word.replace(/\(\)|\{\}/, ''));
const isOnHost = (group) => group === 'all' || group.split(' ').includes(host);
let count = 0;
for (const owner of new Set([...Object.keys(table.members), ...Object.keys(listed)])) {
  const groups = Object.entries(table.members[owner] || {}).filter(([group]) => isOnHost(group));
  const real = namesIn([].concat(...groups.map(([, words]) => words.split(' '))));
  const ours = namesIn(listed[owner] || []).filter((name) => name !== '__tickwise');
  for (const name of real) if (!ours.includes(name)) console.log(`lacks ${owner}.${name}`);
  for (const name of ours) if (!real.includes(name)) console.log(`has ${owner}.${name}`);
  count += real.length;
}
console.log(count > 600 ? 'compared' : `only ${count} members`);
