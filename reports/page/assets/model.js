// The data that reports/page/page_data.cpp writes. Every order, sentence and reason is worked out there.

/** @typedef {{name: string, wording: string, source: string}} Rule */
/** @typedef {{language: string, first: number, lines: string[]}} Listing */

/**
 * Rows are tuples because a run may have 100,000 of them. Numbers index `Page.texts`, `Page.stacks`, `Page.rules`,
 * `Run.jobs` or `Run.steps`, and -1 means none.
 * @typedef {[time: number, station: number, job: number, line: number, stack: number, text: number,
 *   history: number, rule: number]} StepRow
 * @typedef {[queue: string, label: number, origin: number, due: number, entered: number, left: number]} JobRow
 * @typedef {[text: number, step: number, job: number, printer: number, rule: number]} LineRow
 */

/** @typedef {{label: string, line: number, run: number, step: number}} Branch */
/** @typedef {{step: number, branches: Branch[]}} Fork */
/** @typedef {{steps: StepRow[], jobs: JobRow[], lines: LineRow[], forks: Fork[], note: string}} Run */

/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {Listing} listing The program without its answer.
 * @property {number[]} tiles The lines on offer.
 * @property {number[][]} orders The lines of each order that was found.
 * @property {boolean} complete Whether there is no other.
 */

/**
 * @typedef {object} Host
 * @property {string} name
 * @property {string[]} stations The stops of the loop's cycle.
 * @property {{queue: string, title: string}[]} lanes
 * @property {string} summary How many orders there are, as a sentence.
 * @property {Question | null} question Null if the program does not suit a quiz.
 * @property {Run[]} runs One for each order, or for some where they are many.
 */

/**
 * @typedef {object} Page
 * @property {string} id Tells puzzles apart in the score.
 * @property {string} description
 * @property {Listing} listing
 * @property {string} sameCallback Why two lines from one callback keep their order.
 * @property {string[]} texts
 * @property {string[][]} stacks
 * @property {Rule[]} rules
 * @property {Host[]} hosts
 */

/** @param {number} microseconds */
export function formatTime(microseconds) {
  return `${Math.floor(microseconds / 100) / 10} ms`;
}

/**
 * @param {Run} run
 * @param {number} job
 */
export function queueOf(run, job) {
  return job < 0 ? 'loop' : run.jobs[job][0];
}

/**
 * @param {Page} page
 * @param {Run} run
 * @param {number} index
 */
export function stepAt(page, run, index) {
  const [time, station, job, line, stack, text, history, rule] = run.steps[index];
  return {
    time,
    station,
    job,
    line,
    queue: queueOf(run, job),
    stack: page.stacks[stack],
    text: page.texts[text],
    history: page.texts[history],
    rule: /** @type {Rule | undefined} */ (page.rules[rule]),
    fork: run.forks.find((fork) => fork.step === index),
  };
}

/**
 * The jobs that wait at a step, by queue: those with a time in order of it, the others as they came.
 * @param {Run} run
 * @param {number} index
 */
export function waitingAt(run, index) {
  /** @type {Map<string, number[]>} */
  const queues = new Map();
  run.jobs.forEach(([queue, , , , entered, left], job) => {
    if (index < entered || index >= left) return;
    const jobs = queues.get(queue) ?? [];
    queues.set(queue, jobs);
    jobs.push(job);
  });
  for (const jobs of queues.values()) jobs.sort((a, b) => run.jobs[a][3] - run.jobs[b][3]);
  return queues;
}

/**
 * How many lines are on the console at a step.
 * @param {Run} run
 * @param {number} index
 */
export function printedBy(run, index) {
  const later = run.lines.findIndex(([, step]) => step > index);
  return later < 0 ? run.lines.length : later;
}
