// Tells from a program's text that it cannot see a number. Handing it that number then keeps a search exact.
// Each answer errs on the side of "it may see it".
'use strict';

const page = binding('page');

const withoutComments = (/** @type {string} */ text) => text.replace(/(?<=^|\s)\/\/[^'"`\n]*$/gm, '');

/** @type {Map<string, any>} By the name of a question, or the text of a function. */
const answers = new Map();

/**
 * Asks a question of the whole program, once.
 * @template Answer
 * @param {string} key
 * @param {(text: string) => Answer} question
 * @param {Answer} withMoreFiles The answer for a program of which this text is only a part.
 * @returns {Answer}
 */
function askOfText(key, question, withMoreFiles) {
  if (!answers.has(key)) {
    const text = withoutComments(page.text());
    answers.set(key, /\bimport\b|\bsrc\s*=/.test(text) ? withMoreFiles : question(text));
  }
  return answers.get(key);
}

/** @type {(key: string, mayBeSo: (text: string) => boolean) => boolean} */
const ask = (key, mayBeSo) => askOfText(key, mayBeSo, true);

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

const spinLoop = /\bwhile\s*\(\s*[\w$]+\.timeRemaining\(\)\s*>\s*([\d.]+)\s*\)\s*(;|\{[^{}]*\})/g;

/** @param {string} text */
function idleSpinIn(text) {
  const loops = [...text.matchAll(spinLoop)]
    .map(([, least, body]) => ({ spare: Number(least), body }))
    .filter(({ body }) => !/\b(?:break|return|throw|await|yield)\b/.test(body));
  if (loops.length === 0 || /\bdo\s*\{/.test(text)) return undefined;
  const [{ spare }] = loops;
  const areAlike = loops.every((each) => each.spare === spare && /^(?:;|\{\s*\})$/.test(each.body));
  return { spare, isUnseen: areAlike && loops.length === text.split('timeRemaining').length - 1 };
}

/**
 * Undefined unless the program has a loop that only the end of an idle period ends. The time is unseen if all that ask
 * for it are empty loops with the same time to spare, as in `while (deadline.timeRemaining() > 1) {}`.
 */
const idleSpin = () => askOfText('idle spin', idleSpinIn, undefined);

/** @param {string[]} words */
const mayMention = (...words) => ask(`mentions ${words}`, (text) => words.some((word) => text.includes(word)));

/** Whether it can tell how far the page has scrolled, which is only then worth a layout that may be refused. */
const maySeeScrolling = () => mayMention('scroll', 'pageYOffset', 'IntersectionObserver', 'getBoundingClientRect');

/** Whether a task's priority has to be kept as the async context, which keeps a search's paths apart. */
const maySeePriority = () => ask('priority', (text) => text.includes('yield'));

module.exports = { idleSpin, mayMention, maySeePriority, maySeeScrolling, maySeeArgument, maySeeProperty };
