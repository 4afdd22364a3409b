// In Firefox the load event shares the task of the last script that held it back.
const script = Object.assign(document.createElement('script'), { src: 'lib/one.js' });
script.onload = () => setTimeout(() => console.log('timeout'));
document.head.append(script);
onload = () => console.log('load');
