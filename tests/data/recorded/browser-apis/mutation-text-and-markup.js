// Which records textContent, innerHTML, moves and classList make.
const root = document.createElement('div');
const observer = new MutationObserver(() => {});
observer.observe(root, { childList: true, subtree: true, characterData: true, attributes: true, attributeOldValue: true, characterDataOldValue: true });
function step(name, change) {
  change();
  const shown = observer.takeRecords().map((r) => `${r.type}+${r.addedNodes.length}-${r.removedNodes.length}:${r.oldValue}`);
  console.log(name, shown.join(' '));
}
step('text', () => { root.textContent = 'a'; });
step('same text', () => { root.textContent = 'a'; });
step('other text', () => { root.textContent = 'b'; });
step('innerText', () => { root.innerText = 'c'; });
step('data', () => { root.firstChild.data = 'd'; });
step('markup of text', () => { root.innerHTML = 'e'; });
step('markup', () => { root.innerHTML = '<b>1</b><i>2</i>'; });
step('move', () => root.append(root.firstChild));
step('two', () => root.append('x', document.createElement('u')));
step('class', () => { root.classList.add('a'); root.classList.add('a'); root.classList.remove('b'); root.classList.toggle('a'); });
step('dataset', () => { root.dataset.userId = 1; });
step('replace', () => root.firstChild.replaceWith('y'));
step('empty', () => root.replaceChildren());
step('empty again', () => { root.textContent = ''; });
