// focus() fires its events before it returns.
document.body.innerHTML = '<input id="a"><input id="b">';
setTimeout(() => {
  for (const type of ['focus', 'blur', 'focusin', 'focusout']) {
    document.body.addEventListener(type, (e) => console.log(type, e.target.id, document.activeElement.id || 'body'), true);
  }
  queueMicrotask(() => console.log('microtask'));
  a.focus();
  b.focus();
  b.blur();
}, 100);
