// A node that replaces itself is removed and then inserted, in two records.
document.body.innerHTML = '<p><b></b></p>';
const parent = document.querySelector('p');
const child = parent.firstChild;
const describe = (record) => `+${record.addedNodes.length} -${record.removedNodes.length}`;
const observer = new MutationObserver(() => {});
observer.observe(parent, { childList: true });
const steps = {
  replaceChild: () => parent.replaceChild(child, child),
  replaceWith: () => child.replaceWith(child),
  replaceChildren: () => parent.replaceChildren(child),
};
for (const [name, step] of Object.entries(steps)) {
  step();
  console.log(name, observer.takeRecords().map(describe).join(', '));
}
