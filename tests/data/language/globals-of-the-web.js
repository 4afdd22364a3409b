// Base64, and globals that have not been read yet, where the host has them.
const realm = Function('return this')();
for (const name of ['setTimeout', 'URL', 'HTMLDivElement']) {
  console.log(name, typeof (Object.getOwnPropertyDescriptor(realm, name) || {}).value);
}
console.log(Reflect.set(realm, 'navigator', 1), typeof navigator);
if (typeof atob === 'function') {
  for (const text of ['', 'YQ', 'YQ==', ' Y Q\n==', 'YR', 'YWJj', '/+8=', 'Y', '-_']) {
    try {
      console.log(escape(atob(text)));
    } catch (error) {
      console.log(error.name);
    }
  }
  console.log(btoa('\xff\xfe'), btoa(null));
}
if (typeof window === 'object') {
  const blob = structuredClone(new Blob(['ab'], { type: 'a/b' }));
  console.log(blob instanceof Blob, blob.size, blob.type, structuredClone(new DOMException('m', 'AbortError')).name);
  const own = new (class extends Event {})('own');
  for (const value of [new URL('http://localhost/'), new Headers(), new AbortController(), own, window, new Map()]) {
    try {
      console.log(structuredClone([value]).length);
    } catch (error) {
      console.log(error.name);
    }
  }
  for (const key of ['key', 'getItem']) sessionStorage.setItem(key, 'value');
  console.log(sessionStorage.getItem('key'), typeof sessionStorage.key);
}
