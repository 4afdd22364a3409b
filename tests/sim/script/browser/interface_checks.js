// Runs in Tickwise, for interfaces_test.cpp, which puts the `record` of a real browser before it.
/* exported compareAll, listReads */
'use strict';

/** @type {(owner: string) => string[][]} Each name with its description. */
const wordsOf = (owner) => Array.from((record[owner] ?? '').matchAll(/ ([\w$-]+)(\S*)/g), (match) => match.slice(1));
const interfaces = new Map(wordsOf('window').filter(([, description]) => description.startsWith('<')));

/** @type {(name: string) => string[]} An interface and those that it inherits from. */
const chainOf = (name) => (interfaces.has(name) ? [name, ...chainOf(interfaces.get(name).slice(1))] : []);

function compareAll() {
  let count = 0;
  const compare = (owner, object) => {
    for (const [name, description] of wordsOf(owner)) {
      count += 1;
      if (!(name in object)) console.log('missing:', owner, name);
      else if (description === '()' && typeof object[name] !== 'function') console.log('no method:', owner, name);
      else if (description[0] === '=' && `=${object[name]}` !== description) console.log('wrong:', owner, name);
    }
  };
  compare('window', window);
  compare('console.prototype', console);
  for (const name of interfaces.keys()) {
    const { prototype } = window[name];
    compare(name, window[name]);
    compare(`${name}.prototype`, prototype);
    const real = ['constructor', ...chainOf(name).flatMap((each) => wordsOf(`${each}.prototype`).map(([key]) => key))];
    // A browser has these on each object, or on an interface of their own.
    real.push('cssFloat', 'isTrusted', 'location');
    const extra = Object.getOwnPropertyNames(prototype).filter((key) => !real.includes(key));
    if (extra.length > 0) console.log('extra:', name, ...extra);
  }
  console.log(count > 5000 ? 'compared over 5000' : count);
}

/** Prints expressions for objects, each with the properties of its interfaces that no earlier one has had. */
function listReads() {
  const objects = {
    window: 'Window',
    "document.createTextNode('')": 'Text',
    "document.createComment('')": 'Comment',
    'document.createDocumentFragment()': 'DocumentFragment',
    'document.doctype': 'DocumentType',
    'document.body.classList': 'DOMTokenList',
    'document.body.children': 'HTMLCollection',
    'document.body.childNodes': 'NodeList',
    'document.body.attributes': 'NamedNodeMap',
    'document.body.style': 'CSSStyleDeclaration',
    "(document.body.id = 'a', document.body.attributes[0])": 'Attr',
    "matchMedia('all')": 'MediaQueryList',
    "performance.mark('a')": 'PerformanceMark',
    'new MessageChannel().port1': 'MessagePort',
    'new IntersectionObserver(alert)': 'IntersectionObserver',
    'AbortSignal.abort()': 'AbortSignal',
  };
  for (const [name, description] of wordsOf('window')) {
    if (/^\{(?!Window)/.test(description) && name !== 'clientInformation') objects[name] = description.slice(1, -1);
  }
  const constructed = ['Blob', 'DOMException', 'MessageChannel', 'Response', 'TextDecoder', 'XMLHttpRequest'];
  for (const name of constructed) objects[`new ${name}()`] = name;
  for (const name of ['BroadcastChannel', 'Request', 'URL']) objects[`new ${name}('http://localhost/')`] = name;
  for (const name of interfaces.keys()) {
    const fields = '{ error: 1, reason: 1, promise: 1, previousPriority: 1 }';
    if (chainOf(name).includes('Event')) objects[`new ${name}('a', ${fields})`] = name;
  }
  for (const namespace of ['http://www.w3.org/1999/xhtml', 'http://www.w3.org/2000/svg']) {
    for (const [tag, description] of wordsOf(namespace).filter(([name]) => !/^(?:i?frame|object|embed)$/.test(name))) {
      objects[`document.createElementNS('${namespace}', '${tag}')`] = description.slice(1, -1);
    }
  }

  const seen = new Set();
  const reads = Object.entries(objects).map(([expression, name]) => {
    const owners = name === 'Window' ? ['window'] : chainOf(name).map((each) => `${each}.prototype`);
    const words = owners.filter((owner) => !seen.has(owner) && seen.add(owner)).flatMap(wordsOf);
    const isRead = ([key, description]) => !/^[(=<]/.test(description) && key !== 'event';
    return [expression, words.filter(isRead).map(([key]) => key)];
  });
  console.log(JSON.stringify(Object.fromEntries(reads.filter(([, keys]) => keys.length > 0))));
}
