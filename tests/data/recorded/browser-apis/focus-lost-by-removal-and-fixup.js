// Autofocus comes in a frame, as does the blur of a disabled element. Only Chromium blurs one that is removed.
document.body.innerHTML = '<button id="a" autofocus>a</button><button id="b">b</button><button id="c">c</button>';
for (const button of document.querySelectorAll('button')) {
  for (const type of ['focus', 'blur']) button.addEventListener(type, () => console.log(type, button.id));
}
console.log('added');
a.addEventListener('focus', () => setTimeout(() => {
  a.remove();
  console.log('removed');
  b.focus();
  b.hidden = true;
  console.log('hidden');
  setTimeout(() => {
    c.focus();
    c.disabled = true;
    requestAnimationFrame(() => console.log('frame'));
  }, 150);
}, 100));
