// A bound dispatchEvent or click as a timer's callback leaves no script on the stack.
const button = document.body.appendChild(document.createElement('button'));
for (const name of ['a', 'b']) {
  button.addEventListener('click', () => { console.log(name); queueMicrotask(() => console.log('microtask', name)); });
}
setTimeout(button.click.bind(button), 0);
