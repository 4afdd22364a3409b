const show = async (name, action) => { try { console.log(name + ' ' + await action()); } catch (error) { console.log(name + ' throws ' + error.name); } };
const add = (markup) => { const box = document.createElement('div'); box.innerHTML = markup; return document.body.appendChild(box.firstChild); };
(async () => {
  for (const [name, markup] of [['inert', '<div inert><input></div>'], ['closed details', '<details><summary>a</summary><input></details>'],
    ['visibility', '<div><input style="visibility:hidden"></div>'], ['hidden input', '<div><input type=hidden></div>']]) {
    await show('focus ' + name, () => { const input = add(markup).lastChild; let fired = false; input.onfocus = () => (fired = true); input.focus(); return fired; });
  }
  await show('label', () => { const label = add('<label><input type=hidden><input type=checkbox></label>'); label.click(); return label.lastChild.checked; });
  await show('image submits', () => { const form = add('<form><input type=image></form>'); let sent = false; form.onsubmit = (event) => { event.preventDefault(); sent = true; }; form.firstChild.click(); return sent; });
  await show('checkbox value', () => JSON.stringify(add('<input type=checkbox>').value));
  await show('option', () => add('<select><option selected>b</option></select>').firstChild.selected);
  await show('href is absolute', () => add('<a href="#x">a</a>').href.startsWith('http'));
  await show('mutations', () => {
    const box = add('<div><progress max=9></progress></div>'), observer = new MutationObserver(() => {});
    observer.observe(box, { attributes: true, subtree: true });
    box.firstChild.value = 3;
    box.ariaLabel = 'a';
    return observer.takeRecords().length;
  });
})();
