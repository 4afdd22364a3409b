const show = (name, action) => { try { console.log(name + ' ' + JSON.stringify(action())); } catch (error) { console.log(name + ' throws ' + error.name); } };
const add = (markup) => { const box = document.createElement('div'); box.innerHTML = markup; return document.body.appendChild(box.firstChild); };
const form = add(`<form><input name=t value=a><input name=c type=checkbox checked><input name=r type=radio value=1 checked><input name=r type=radio value=2>
  <select name=s><option disabled>x<option> y <option value=3>z</select><select name=m multiple><option selected>p<option selected>q</select>
  <textarea name=n>text</textarea><fieldset disabled><input name=off></fieldset><button name=go value=1>Go</button></form>`);
const data = () => [...new FormData(form)].join(' ');
show('data', data);
show('named', () => [form.t.value, form.elements.s.selectedIndex, form.elements.length, form.nothing]);
show('changed', () => { form.t.value = 'b\nc'; form.c.click(); form.elements[3].click(); form.s.value = '3'; form.m.options[0].selected = false; form.n.value = ''; return data(); });
show('no option', () => { form.s.value = 'none'; return [form.s.selectedIndex, form.s.value]; });
show('reset', () => (form.reset(), data()));
show('default follows', () => { form.t.setAttribute('value', 'd'); return form.t.value; });
show('cancelled', () => { form.onclick = () => false; form.elements[3].click(); form.c.click(); form.onclick = null; return data(); });
show('sanitized', () => [['number', 'x'], ['range', ''], ['range', '200'], ['email', ' a@b '], ['color', ''], ['date', '2020-01-02'], ['hidden', 'h'], ['other', 'o']].map(([type, value]) => { const input = Object.assign(add(`<input type=${type}>`), { value }); return [input.type, input.value, input.getAttribute('value')]; }));
show('submitted', () => { let seen; form.onsubmit = (event) => { event.preventDefault(); seen = [...new FormData(form, event.submitter).keys()].at(-1); }; form.go.click(); return seen; });
show('Option', () => { form.s.append(new Option('w', '4', false, true)); return [form.s.value, form.s.length, form.s.lastChild.outerHTML]; });
show('summary', () => { const details = add('<details><summary><b>a</b></summary><summary>b</summary></details>'); details.lastChild.click(); const was = details.open; details.querySelector('b').click(); return [was, details.open]; });
