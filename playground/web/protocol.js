// What the page asks of the simulator, and what ../module/requests.cpp replies.

/** @typedef {import('../../reports/page/assets/model.js').Page} Page */

/**
 * @typedef {object} Program
 * @property {string} text
 * @property {string} kind As `--as` names it, or empty to go by the text.
 * @property {string[]} hosts With none, those that the text names, or else Node and a browser.
 */

/** @typedef {{message: string, site: {file: string, line: number, column: number} | null}} Fault */

/**
 * @typedef {object} Remarks What is said of one host beside the page's own data.
 * @property {string} bounds
 * @property {boolean} limited Whether the search is unfinished.
 * @property {string[]} endings For each run, how it ended if that was not well.
 * @property {string} races
 */

/**
 * @typedef {object} Orders
 * @property {string} title
 * @property {Page} page
 * @property {Remarks[]} remarks
 * @property {Fault[]} faults
 * @property {number} lastClickMs
 * @property {boolean} hasOpenMargin Whether a host's summary has only a lower bound, which `margins` may raise.
 */

/** @typedef {{verdict: string, report: string}} Verdict */
/** @typedef {{hosts: string[], topics: string[], levels: number}} Choices */
/** @typedef {{title: string, level: string, topic: string, hosts: string[], source: string, file: string}} Puzzle */
/** @typedef {{seed: number, topic: string, level: number, races: boolean}} Recipe */

/**
 * Each request by name, with its members and its reply.
 * @typedef {object} Requests
 * @property {[{}, Choices]} choices
 * @property {[{}, {puzzles: Puzzle[]}]} course
 * @property {[Recipe, {puzzles: Pick<Puzzle, 'hosts' | 'source'>[]}]} generate
 * @property {[Program, {kind: string}]} kind
 * @property {[Program, Orders]} orders
 * @property {[Program, Orders]} margins
 * @property {[Program & {guess: string}, {verdicts: Verdict[]}]} verdicts
 * @property {[Program, {html: string}]} file
 */

/**
 * What any request may get in place of its reply.
 * @typedef {object} Setback
 * @property {Fault} [refusal]
 * @property {number} [library] The version of Node's library that must be added first.
 * @property {string} [crash] Why the worker can be used no more.
 */

/** @typedef {{module: WebAssembly.Module} | {major: number, pack: ArrayBuffer} | {request: string}} WorkerMessage */

/** A failure that is the visitor's to read. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {Fault['site']} site
   */
  constructor(message, site = null) {
    super(message);
    this.site = site;
  }
}
