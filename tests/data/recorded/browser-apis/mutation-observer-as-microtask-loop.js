// An observer that mutates again takes turns with a promise chain.
const node = document.createTextNode('0');
new MutationObserver(() => { console.log('observer', node.data); if (node.data < 3) node.data++; }).observe(node, { characterData: true });
node.data = 1;
Promise.resolve().then(() => console.log('a')).then(() => console.log('b')).then(() => console.log('c'));
