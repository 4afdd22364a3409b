// A click on a label reaches its checkbox after the label's own dispatch.
document.body.innerHTML = '<form><label><span id="caption">Agree</span><input id="box" type="checkbox"></label><button id="send">Send</button></form>';
for (const type of ['click', 'input', 'change']) {
  document.body.addEventListener(type, (e) => console.log(type, e.target.id, String(box.checked), String(e.isTrusted)));
}
document.querySelector('form').onsubmit = (e) => { console.log('submit', e.submitter.id); return false; };
caption.click();
box.addEventListener('click', (e) => e.preventDefault(), { once: true });
box.click();
console.log('kept', String(box.checked));
send.click();
send.disabled = true;
send.click();
