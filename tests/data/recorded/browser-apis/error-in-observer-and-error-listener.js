// A throwing observer stops no other, and an error in an error listener is not reported again.
addEventListener('error', (e) => { console.log('error', e.error.message); throw new Error('again'); });
const node = document.createTextNode('');
new MutationObserver(() => { throw new Error('observer'); }).observe(node, { characterData: true });
new MutationObserver(() => console.log('second observer')).observe(node, { characterData: true });
node.data = 'x';
