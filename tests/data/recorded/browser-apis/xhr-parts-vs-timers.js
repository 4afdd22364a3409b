// The body of a small response may be queued before its headers have been handled.
const request = new XMLHttpRequest();
request.open('GET', 'data.json');
request.onreadystatechange = () => {
  const state = request.readyState;
  console.log('state', state);
  if (state === 2) setTimeout(() => console.log('timeout'));
};
request.send();
