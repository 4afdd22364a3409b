// Inserted scripts with async off run in the order of their insertion, and hold back the load event.
for (const name of ['one', 'missing', 'two']) {
  const script = document.createElement('script');
  script.src = `lib/${name}.js`;
  script.async = false;
  script.onload = script.onerror = (event) => console.log(event.type, name);
  document.body.append(script);
}
addEventListener('load', () => console.log('window load'));
