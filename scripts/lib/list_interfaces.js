// Lists the web platform of the page in which it runs. sim/script/browser/interfaces.hpp describes the words.
/* exported listInterfaces */

/**
 * @param {string[]} languageGlobals
 * @returns {Record<string, string[]>} The words of each owner.
 */
function listInterfaces(languageGlobals) {
  'use strict';
  const split = (text) => text.trim().split(/\s+/);
  const tags = {
    'http://www.w3.org/1999/xhtml': split(`a abbr acronym address area article aside audio b base basefont bdi bdo big
      blockquote body br button canvas caption center cite code col colgroup data datalist dd del details dfn dialog dir
      div dl dt em embed fieldset figcaption figure font footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup
      hr html i iframe img input ins kbd label legend li link listing main map mark marquee menu meta meter nav nobr
      noembed noframes noscript object ol optgroup option output p param picture plaintext pre progress q rb rp rt rtc
      ruby s samp script search section select selectedcontent slot small source span strike strong style sub summary
      sup table tbody td template textarea tfoot th thead time title tr track tt u ul var video wbr xmp`),
    'http://www.w3.org/2000/svg': split(`a animate animateMotion animateTransform circle clipPath defs desc ellipse
      feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap
      feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode
      feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence filter foreignObject g image
      line linearGradient marker mask metadata mpath path pattern polygon polyline radialGradient rect script set stop
      style svg switch symbol text textPath title tspan use view`),
  };
  const keywords = split(`anonymous application/x-www-form-urlencoded async auto col colgroup dialog done eager email
    enter get go hidden high hint lazy low ltr manual metadata multipart/form-data next no-referrer none numeric off on
    origin post previous row rowgroup rtl same-origin search send sentences show sync tel text text/plain toggle url
    use-credentials`);

  const attempt = (action) => {
    try {
      return action();
    } catch {
      return undefined;
    }
  };
  const interfaceOf = (value) => Object.prototype.toString.call(value).slice('[object '.length, -1);
  const isInterface = (name) => window[name]?.prototype?.constructor === window[name] && window[name]?.name === name;
  const interfaces = Object.getOwnPropertyNames(window).filter(
    (name) => /^[A-Z]/.test(name) && !languageGlobals.includes(name) && isInterface(name),
  );

  /** @type {Record<string, string[]>} */
  const owners = {};
  /** @type {Map<object, () => any>} For a prototype, a way to get one of its objects. */
  const samples = new Map();
  /** @type {Map<string, object>} Namespaces, and objects that have their members as their own. */
  const singletons = new Map([['console', console]]);

  function addSample(make) {
    let prototype = attempt(() => Object.getPrototypeOf(make()));
    while (prototype && !samples.has(prototype)) {
      samples.set(prototype, make);
      prototype = Object.getPrototypeOf(prototype);
    }
  }

  /** How a property of an element stands for an attribute, if it does. */
  function reflectionOf(make, name) {
    const first = make()[name];
    const element = make();
    const probe = { boolean: true, number: 3 }[typeof first] ?? 'Xy z';
    attempt(() => (element[name] = probe));
    if (element.attributes.length !== 1) return undefined;
    const [{ name: attribute, value }] = element.attributes;
    const word = (kind, ...details) => `:${[kind, attribute, ...details]}`;
    if (probe === true) return value === '' && first === false ? word('flag') : undefined;
    if (value !== `${probe}`) return undefined;
    if (first instanceof DOMTokenList) return word('tokens');
    if (`${element[name]}`.endsWith('/Xy%20z')) return word('url', first === '' ? '' : 'page');
    if (Object(first) === first || first === undefined) return undefined;
    if (element[name] === probe) return word(typeof probe === 'number' ? 'number' : 'text', JSON.stringify(first));
    const kept = keywords.filter((keyword) => attempt(() => ((element[name] = keyword), element[name] === keyword)));
    return word('keyword', JSON.stringify(first), ...kept);
  }

  const requiredFields = { promise: Promise.resolve(), previousPriority: 'background' };

  /** Whether the options of an event's constructor set a field, and to what if they leave it out. */
  function fieldOf(Kind, name) {
    const first = new Kind('x', requiredFields)[name];
    const probes = [true, 2, 'Xy', document.createElement('button'), window, Promise.resolve(), 'user-blocking'];
    const isTaken = (probe) => attempt(() => new Kind('x', { ...requiredFields, [name]: probe })[name]) === probe;
    if (!probes.some((probe) => probe !== first && isTaken(probe))) return undefined;
    return `:field,${name in requiredFields ? '' : (JSON.stringify(first) ?? '')}`;
  }

  function descriptionOf(owner, name, make) {
    const { value, set } = Object.getOwnPropertyDescriptor(owner, name);
    if (typeof value === 'function') return '()';
    if (typeof value === 'number' && /^[A-Z]/.test(name)) return `=${value}`;
    const sample = make?.();
    const special =
      sample instanceof Element && set
        ? reflectionOf(make, name)
        : sample instanceof Event && fieldOf(sample.constructor, name);
    if (special) return special;
    const found = attempt(() => sample[name]);
    if (typeof found === 'number') return '#';
    if (owner === window && interfaceOf(found) === 'Object') return singletons.set(name, found) && `{${name}}`;
    if (Object(found) !== found || /^(?:Array|Object|Promise|Function)$/.test(interfaceOf(found))) return '';
    if (!isInterface(interfaceOf(found))) singletons.set(interfaceOf(found), found);
    return `{${interfaceOf(found)}}`;
  }

  function list(path, owner, make, skipped = []) {
    const names = Object.getOwnPropertyNames(owner).filter((name) => !skipped.includes(name));
    (owners[path] ??= []).push(...names.map((name) => name + descriptionOf(owner, name, make)));
  }

  for (const [namespace, names] of Object.entries(tags)) {
    const makers = names.map((tag) => () => document.createElementNS(namespace, tag));
    makers.forEach(addSample);
    owners[namespace] = names.map((tag, index) => `${tag}{${interfaceOf(makers[index]())}}`);
  }
  for (const name of interfaces.filter((each) => each.endsWith('Event'))) {
    addSample(() => new window[name]('x', requiredFields));
  }
  const request = new XMLHttpRequest();
  for (const object of [document, request, history, navigator, performance, screen, crypto]) addSample(() => object);

  list('window', window, () => window, [...languageGlobals, ...interfaces, 'listInterfaces']);
  for (const name of interfaces) {
    const { prototype } = window[name];
    const parent = Object.getPrototypeOf(prototype);
    owners.window.push(`${name}<${parent === Object.prototype ? '' : parent.constructor.name}`);
    list(name, window[name], undefined, ['length', 'name', 'prototype', 'arguments', 'caller']);
    if (name !== 'CSSStyleProperties') list(`${name}.prototype`, prototype, samples.get(prototype), ['constructor']);
  }
  singletons.set('Location', location);
  for (const [name, object] of singletons) list(`${name}.prototype`, object, () => object, ['valueOf']);

  owners.style = [];
  for (const name in document.documentElement.style) {
    if (!(name in CSSStyleDeclaration.prototype) && !name.includes('-')) owners.style.push(name);
  }
  return owners;
}
