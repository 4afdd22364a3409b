// Which syntax a host takes.
const samples = [
  'a?.b', 'a?.5:1', 'a ?? b', 'a ??= b', 'a ||= b', 'a &&= b', '1_000', '1n', 'try {} catch {}',
  'class A { a = 1 }', 'class A { a }', 'class A { static a = 1 }', 'class A { #a() {} }', 'class A { static {} }',
  'class A { static() {} get() {} }', '{ using a = null; }', 'async () => { await using a = null; }',
  'for (using a of []);', 'using\na', 'for (using of []);', "'a?.b ?? 1_0' + /a??b/ + `#a ||= b`",
];
for (const sample of samples) {
  try {
    Function(sample);
    console.log(JSON.stringify(sample), 'parses');
  } catch (error) {
    console.log(JSON.stringify(sample), error.name);
  }
}
const patterns = [['a', 'd'], ['a', 'v'], ['a', 's'], ['(?i:a)'], ['(?-i:a)'], ['[(?i:]'], ['\\(?i:a'], ['(?<a>x)|(?<a>y)'], ['(?<a>x)(y)(z)(?<b>w)']];
for (const [pattern, flags] of patterns) {
  try {
    console.log(String(RegExp(pattern, flags)));
  } catch (error) {
    console.log(pattern, error.name);
  }
}
