// Observers are called in one microtask, and a change inside a callback queues another.
const [a, b] = [document.createElement('p'), document.createElement('p')];
let again = true;
new MutationObserver(() => {
  console.log('first created');
  Promise.resolve().then(() => console.log('promise'));
  if (again) b.id = 'again';
  again = false;
}).observe(a, { attributes: true });
new MutationObserver((records) => console.log('second created', records.length)).observe(b, { attributes: true });
b.id = 'b';
a.id = 'a';
