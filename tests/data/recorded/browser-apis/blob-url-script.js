const s = document.createElement('script');
s.src = URL.createObjectURL(new Blob(["console.log('blob')"], { type: 'text/javascript' }));
s.onload = () => console.log('load'); document.head.append(s);
setTimeout(() => console.log('timeout'));
