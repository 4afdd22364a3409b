import { mistakeAt, outputOf } from './model.js';

/**
 * Where two hosts part.
 * @typedef {object} Parting
 * @property {number} line The first line of the output that differs.
 * @property {{step: number, text: string, rule: import('./model.js').Rule | undefined}[]} sides Why each goes its way.
 */

/**
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').Host} host
 * @param {import('./model.js').Run} run
 * @param {number} line
 * @param {number[]} other The other host's output.
 */
function partingSide(page, host, run, line, other) {
  if (line >= run.lines.length) {
    return { step: run.steps.length - 1, text: `${host.name} prints no more.`, rule: undefined };
  }
  const [text, step, , printer, rule] = run.lines[line];
  const mistake = line < other.length ? mistakeAt(page, host, other, line) : undefined;
  if (mistake) return { step, ...mistake };
  const races = host.runs.some(({ lines }) => other.slice(0, line + 1).every((next, at) => lines[at]?.[0] === next));
  const remark = races && line < other.length ? ' It can also print the other line here: a race decides.' : '';
  return { step, text: `“${page.texts[text]}” is printed by ${page.texts[printer]}.${remark}`, rule: page.rules[rule] };
}

/**
 * Null if the two runs print the same.
 * @param {import('./model.js').Page} page
 * @param {import('./model.js').Host[]} hosts
 * @param {import('./model.js').Run[]} runs
 * @returns {Parting | null}
 */
export function findParting(page, hosts, runs) {
  const outputs = runs.map(outputOf);
  const [longer, shorter] = outputs.toSorted((a, b) => b.length - a.length);
  const line = longer.findIndex((text, at) => text !== shorter[at]);
  if (line < 0) return null;
  return { line, sides: runs.map((run, side) => partingSide(page, hosts[side], run, line, outputs[1 - side])) };
}
