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
 * @typedef {[line: number, step: number, length: number]} PartRow How much of a line is written by a step.
 * @typedef {[text: number, step: number, kind: number]} NoticeRow Standard error, or an uncaught error.
 * @typedef {[label: number, place: number, settler: number, outcome: number, made: number, settled: number,
 *   lastUse: number, waiters: [name: number, from: number][]]} PromiseRow
 * @typedef {[run: number, place: number, claimed: number, text: number, rule: number]} MistakeRow Why a line cannot
 *   come after the first lines of a run.
 */

/** @typedef {{label: string, line: number, run: number, step: number}} Branch */
/** @typedef {{step: number, own: number, branches: Branch[]}} Fork */
/**
 * @typedef {{steps: StepRow[], jobs: JobRow[], promises: PromiseRow[], lines: LineRow[], parts: PartRow[],
 *   notices: NoticeRow[], forks: Fork[], note: string}} Run
 */
/** @typedef {ReturnType<typeof stepAt>} Step */

/**
 * @typedef {object} Question
 * @property {string} prompt
 * @property {Listing} listing The program without its answer.
 * @property {number[]} tiles The lines on offer.
 * @property {number[][]} orders The lines of each order that was found.
 * @property {MistakeRow[]} mistakes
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
 * @property {string[]} texts
 * @property {string[][]} stacks
 * @property {Rule[]} rules
 * @property {Host[]} hosts
 * @property {string} [link] What the playground adds to each fragment, so that it carries the program.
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
    index,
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

/** @param {Run} run */
export function outputOf(run) {
  return run.lines.map(([text]) => text);
}

/**
 * Why a host cannot print `lines` past the first `place` of them, if the page knows.
 * @param {Page} page
 * @param {Host} host
 * @param {number[]} lines
 * @param {number} place
 */
export function mistakeAt(page, host, lines, place) {
  /** @param {number} run */
  const begins = (run) => lines.slice(0, place).every((text, at) => host.runs[run].lines[at][0] === text);
  const row = host.question?.mistakes.find(
    ([run, at, claimed]) => at === place && claimed === lines[at] && begins(run),
  );
  return row && { text: page.texts[row[3]], rule: /** @type {Rule | undefined} */ (page.rules[row[4]]) };
}
