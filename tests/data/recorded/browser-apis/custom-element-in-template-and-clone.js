// The content of a template is inert. A clone or a piece of markup is upgraded once it is whole.
customElements.define('x-a', class extends HTMLElement {
  static observedAttributes = ['id'];
  constructor() { super(); console.log('new', this.id); }
  attributeChangedCallback() { console.log('attribute', this.id); }
  connectedCallback() { console.log('connected', this.id, this.isConnected); this.onconnect?.(); }
  disconnectedCallback() { console.log('disconnected', this.id); }
});
const make = (id) => Object.assign(document.createElement(id === 'box' ? 'div' : 'x-a'), { id });
const box = document.body.appendChild(make('box'));
const template = document.createElement('template');
template.innerHTML = '<x-a id="a"><x-a id="b"></x-a></x-a><script>console.log("script")<\/script>';
const copy = template.content.cloneNode(true);
console.log('cloned');
box.append(copy);
console.log('import');
document.importNode(template.content, true);
console.log('clone');
box.cloneNode(true);
console.log('markup');
make('box').innerHTML = '<x-a id="c"></x-a>';
addEventListener('error', () => console.log('error'));
customElements.define('x-b', class extends HTMLElement {
  constructor() { super(); this.textContent = 'too soon'; }
  connectedCallback() { console.log('never'); }
});
box.append(document.createElement('x-b'));
