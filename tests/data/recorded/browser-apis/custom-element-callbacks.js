// Custom element callbacks are synchronous, where a MutationObserver waits for a microtask.
document.body.insertAdjacentHTML('beforeend', '<x-item level="1"></x-item>');
customElements.whenDefined('x-item').then(() => console.log('defined'));
new MutationObserver(() => console.log('observer')).observe(document.body, { childList: true });
customElements.define('x-item', class extends HTMLElement {
  static observedAttributes = ['level'];
  constructor() { super(); console.log('constructor'); }
  connectedCallback() { console.log('connected'); queueMicrotask(() => console.log('microtask')); }
  disconnectedCallback() { console.log('disconnected'); }
  attributeChangedCallback(name, old, value) { console.log(name, old, value); }
});
const item = document.createElement('x-item');
item.setAttribute('level', 2);
document.body.append(item);
document.body.prepend(item);
item.remove();
console.log('end');
