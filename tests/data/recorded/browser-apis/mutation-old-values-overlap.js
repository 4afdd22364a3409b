const outer = document.body.appendChild(document.createElement('div')), inner = outer.appendChild(document.createElement('p'));
const text = inner.appendChild(new Text('a'));
const seen = new MutationObserver((records) => { for (const r of records) console.log(r.type, r.attributeName, r.oldValue, r.addedNodes.length, r.addedNodes === r.addedNodes); });
seen.observe(inner, { attributes: true });
seen.observe(outer, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
inner.title = 'x'; inner.setAttribute('TITLE', 'y'); text.data = 'b'; inner.remove(); text.data = 'c';
setTimeout(() => { text.data = 'd'; inner.title = 'z'; });
