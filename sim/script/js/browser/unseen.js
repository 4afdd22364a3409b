// Tells from a program's text that it cannot see a number. Handing it that number then keeps a search exact.
// Each answer errs on the side of "it may see it".
'use strict';

const page = binding('page');

const withoutComments = (/** @type {string} */ text) => text.replace(/(?<=^|\s)\/\/[^'"`\n]*$/gm, '');

/** @type {Map<string, boolean>} By the name of a question, or the text of a function. */
const answers = new Map();

/**
 * Asks a question of the whole program, once.
 * @param {string} key
 * @param {(text: string) => boolean} mayBeSo
 */
function ask(key, mayBeSo) {
  if (!answers.has(key)) {
    const text = withoutComments(page.text());
    answers.set(key, /\bimport\b|\bsrc\s*=/.test(text) || mayBeSo(text));
  }
  return answers.get(key);
}

/** @param {string} text */
function usesPromiseValues(text) {
  const awaitsValue = /(?:[^\s;{})]\s*)\bawait\b/.test(text.replaceAll(/\belse\b/g, ';'));
  return awaitsValue || /\bfor\s+await\b|\.then\s*\((?!\s*(?:async\s*)?(?:function\s*\w*\s*)?\(\s*\))/.test(text);
}

/** @param {string} text A function's. */
function usesParameter(text) {
  if (/\barguments\b|\beval\b/.test(text)) return true;
  const head = /^(?:async\s+)?(?:([\w$]+)\s*=>|[\w$\s]*\(\s*([\w$]*)\s*\))/.exec(text);
  if (!head) return true;
  const parameter = head[1] ?? head[2];
  return parameter !== '' && text.split(/[^\w$]+/).filter((word) => word === parameter).length > 1;
}

/** @param {Function} callback */
function maySeeArgument(callback) {
  const text = Function.prototype.toString.call(callback);
  // Of native functions, only a promise's `resolve` has no name.
  if (text.includes('[native code]')) return callback.name !== '' || ask('promises', usesPromiseValues);
  if (!answers.has(text)) answers.set(text, usesParameter(text));
  return answers.get(text);
}

/**
 * False if the program reads this property only in statements such as `void box.offsetHeight;`, to force a layout.
 * @param {string} name
 */
function maySeeProperty(name) {
  const discarded = new RegExp(`(?<=[;{}]\\s*)(?:void\\s+)?[\\w$.]+\\.${name}\\s*(?=[;}])`, 'g');
  return ask(name, (text) => text.replace(discarded, '').includes(name));
}

/** @param {string[]} words */
const mayMention = (...words) => ask(`mentions ${words}`, (text) => words.some((word) => text.includes(word)));

/** Whether it can tell how far the page has scrolled, which is only then worth a layout that may be refused. */
const maySeeScrolling = () => mayMention('scroll', 'pageYOffset', 'IntersectionObserver', 'getBoundingClientRect');

module.exports = { mayMention, maySeeScrolling, maySeeArgument, maySeeProperty };
