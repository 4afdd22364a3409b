// The pairs on which `sort` calls its comparator, and the result, as a checksum for each kind of input.
let state = 1;
const below = (count) => (state = (state * 48271) % 2147483647) % count;
const inputs = {
  random: () => below(100000),
  ties: () => below(4),
  ascending: (index) => index,
  descending: (index) => -index,
  'runs of any length': (index, previous) => (below(90) ? previous + below(50) : below(3000)),
  'nearly sorted': (index) => (below(20) ? index : below(2000)),
};
const comparators = {
  difference: (a, b) => a - b,
  'never equal': (a, b) => (a > b ? 1 : -1),
  boolean: (a, b) => a > b,
  shuffle: () => below(3) - 1,
  'not a number': (a, b) => (a % 3 ? a - b : undefined),
};
const lengths = [...Array(34).keys(), 63, 64, 65, 130, 333, 1100];

for (const Kind of [Array, Int32Array]) {
  for (const input of Object.keys(inputs)) {
    const sums = Object.values(comparators).map((compare) => {
      let sum = 0;
      const note = (value) => (sum = (sum * 31 + value) | 0);
      state = 1;
      for (const length of lengths) {
        let previous = 0;
        const values = Kind.from({ length }, (_, index) => (previous = inputs[input](index, previous)));
        values.sort((a, b) => (note(a), note(b), compare(a, b))).forEach(note);
      }
      return sum;
    });
    console.log(`${Kind.name}, ${input}: ${sums.join(' ')}`);
  }
}

const gaps = [5, undefined, 4, , 3, 2, undefined, 1, ,];
console.log(JSON.stringify(gaps.sort(() => 0)), Object.keys(gaps).join());
const seen = [];
const watched = [4, 2, 3, 1];
watched.sort((a, b) => (seen.push(watched.join('')), a - b));
console.log(seen.join(' '));
const asked = [];
[3, 1, 2, 0].map((key) => ({ toString: () => (asked.push(key), `${key}`) })).sort();
console.log(asked.join(' '));
const failed = [4, 3, 2, 1];
try {
  failed.sort((a, b) => (a === 1 || b === 1 ? a.no.such : a - b));
} catch (error) {
  console.log(failed.join(' '));
}
