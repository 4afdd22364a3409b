// needs: node >= 18
for (const type of ['conjunction', 'disjunction', 'unit']) {
  for (const style of ['long', 'short', 'narrow']) {
    const list = new Intl.ListFormat('en', { style, type });
    console.log(['', 'a', 'ab', 'abc'].map((letters) => list.format([...letters])).join('|'));
  }
}
const pieces = ['a', '\r', '\n', '\u0301', '\u200d', '\u200b', '\u200c', '\ufe0f', '👩', '🏽', '🇩', '한', '\u{e0067}', '\ud800'];
const segmenter = new Intl.Segmenter();
const cuts = (text) => [...segmenter.segment(text)].map(({ index }) => index).join('');
const all = pieces.flatMap((first) => pieces.flatMap((second) => pieces.map((third) => cuts(first + second + third))));
console.log(require('crypto').createHash('md5').update(all.join()).digest('hex'));
console.log(cuts('👩🏽‍👩‍👧🇩🇪🇫🇷é'), segmenter.segment('ae\u0301').containing(2));
console.log(['b', 'A', 'a'].sort(new Intl.Collator('en').compare), Intl.NumberFormat('en-US').format(1234.5678));
console.log(`${new Intl.RelativeTimeFormat('en', { numeric: 'auto' })}`);
