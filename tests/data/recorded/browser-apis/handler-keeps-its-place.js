// An on... handler keeps its place when replaced, and loses it when set to null.
const button = document.createElement('button');
button.onclick = () => console.log('old handler');
button.addEventListener('click', () => console.log('listener'));
button.onclick = () => console.log('new handler', window.event.type);
button.click();
button.onclick = null;
button.setAttribute('onclick', 'console.log("attribute", tagName); return false');
console.log(String(button.dispatchEvent(new MouseEvent('click', { cancelable: true }))));
button.onclick = () => { console.log('inside'); button.click(); };
button.click();
