// A node that leaves an observed subtree is still watched until the next delivery.
const root = document.createElement('div');
const child = root.appendChild(document.createElement('p'));
new MutationObserver((records) => console.log(records.map((r) => r.type).join(' '))).observe(root, { subtree: true, childList: true, attributes: true });
child.remove();
child.id = 'seen';
setTimeout(() => { child.id = 'unseen'; console.log('later'); }, 0);
