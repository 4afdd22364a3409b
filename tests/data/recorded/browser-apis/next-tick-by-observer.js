const node = document.createTextNode('0'); let n = 0; const jobs = [];
new MutationObserver((r) => { console.log('flush', r.map((x) => x.oldValue).join()); jobs.splice(0).forEach((f) => f()); }).observe(node, { characterData: true, characterDataOldValue: true });
const nextTick = (f) => { jobs.push(f); node.data = String(++n); };
(async () => { await 0; console.log('a1'); nextTick(() => console.log('t3')); await 0; console.log('a2'); return Promise.resolve(); })().then(() => console.log('a3'));
nextTick(() => { console.log('t1'); nextTick(() => console.log('t2')); queueMicrotask(() => console.log('q')); });
const list = document.body.appendChild(document.createElement('ul'));
new MutationObserver((r) => console.log(r.map((x) => `${x.type}+${x.addedNodes.length}-${x.removedNodes.length}`).join())).observe(list, { childList: true, subtree: true, attributes: true });
list.innerHTML = '<li>a</li><li>b</li>'; list.insertAdjacentHTML('beforeend', '<li>c</li>'); list.firstChild.replaceWith(list.lastChild); list.hidden = true; list.firstChild.innerText = 'z'; list.classList.toggle('x'); list.replaceChildren();
