// A change to the data of a text node, in a script that has not started and in a style.
setTimeout(() => {
  const script = document.createElement('script');
  script.append('');
  document.body.append(script);
  script.firstChild.data = "console.log('script')";
  console.log('changed');
  script.append(";console.log('appended')");

  const style = document.createElement('style');
  style.append('p { color: red }');
  style.onload = () => console.log('style loaded');
  document.head.append(style);
  setTimeout(() => (style.firstChild.data = 'p { color: blue }'), 100);
}, 100);
