const scoreKey = 'tickwise-score';

/**
 * Whether the first answer to each puzzle was right. Where storage is refused, it lasts as long as the page.
 * @type {Record<string, boolean>}
 */
let firstAnswers = {};

/** @param {(storage: Storage) => void} action */
function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    // Private windows and sandboxed frames have no storage.
  }
}

function loadScore() {
  withStorage((storage) => (firstAnswers = { ...JSON.parse(storage.getItem(scoreKey) ?? '{}'), ...firstAnswers }));
}

/**
 * @param {string} puzzle
 * @param {boolean} right
 */
export function recordAnswer(puzzle, right) {
  loadScore();
  firstAnswers[puzzle] ??= right;
  withStorage((storage) => storage.setItem(scoreKey, JSON.stringify(firstAnswers)));
}

export function resetScore() {
  firstAnswers = {};
  withStorage((storage) => storage.removeItem(scoreKey));
}

export function describeScore() {
  loadScore();
  const answers = Object.values(firstAnswers);
  return `Score: ${answers.filter(Boolean).length} of ${answers.length} right at the first try`;
}
