document.body.innerHTML = '<form name="login" id="f"><input name="user"></form>';
console.log(document.forms.length, document.forms.login.id, document.forms.namedItem('x'), document.getElementsByName('user').length, document.images.length);
document.forms[0].addEventListener('submit', (e) => { e.preventDefault(); console.log('submit'); queueMicrotask(() => console.log('micro')); });
document.forms.f.requestSubmit();
console.log('end');
