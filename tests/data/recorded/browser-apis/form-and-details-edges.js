// A form does not submit or reset inside its own event. A fieldset disables, and details of one name close each other.
document.body.innerHTML = `<form id="f"><fieldset disabled><button id="off">a</button></fieldset></form>
  <button id="on" form="f">b</button><details id="x" name="n"></details><details id="y" name="n"></details>`;
f.onsubmit = (event) => { event.preventDefault(); console.log('submit'); f.requestSubmit(); };
f.onreset = () => { console.log('reset'); f.reset(); };
off.click();
console.log('clicked');
on.click();
f.reset();
x.ontoggle = y.ontoggle = ({ target }) => console.log('toggle', target.id, target.open);
setTimeout(() => { x.open = true; }, 50);
setTimeout(() => { y.open = true; }, 150);
f.oncontextmenu = () => console.log('menu', f instanceof HTMLFormElement, document.body instanceof HTMLDivElement);
f.dispatchEvent(new Event('contextmenu'));
