// The callbacks that one call causes run as it returns, an element at a time, and after any script that it inserts.
customElements.define('x-a', class extends HTMLElement {
  static observedAttributes = ['id'];
  constructor() { super(); console.log('new', this.id); }
  attributeChangedCallback() { console.log('attribute', this.id); }
  connectedCallback() { console.log('connected', this.id, this.isConnected); this.onconnect?.(); }
  disconnectedCallback() { console.log('disconnected', this.id); }
});
const make = (id) => Object.assign(document.createElement(id === 'box' ? 'div' : 'x-a'), { id });
const box = document.body.appendChild(make('box'));
const [a, b] = [make('a'), make('b')];
const script = Object.assign(document.createElement('script'), { text: 'console.log("script")' });
box.append(a, b, script);
console.log('move');
document.body.append(a, b);
console.log('remove in a callback');
a.onconnect = () => b.remove();
box.append(a, b);
console.log('replace');
box.innerHTML = '<x-a id="c"></x-a>';
box.firstChild.outerHTML = '<x-a id="d"></x-a>';
