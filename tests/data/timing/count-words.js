const text = Array.from({ length: 150000 }, (_, i) => 'word' + (i % 40000)).join(' ');
setTimeout(() => console.log('deadline'), 10);
const counts = new Map();
for (const [word] of text.matchAll(/[a-z]+\d+/g)) counts.set(word, (counts.get(word) || 0) + 1);
setTimeout(() => console.log('after the work'), 1);
