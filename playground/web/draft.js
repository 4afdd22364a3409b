// The last work that the visitor edited. Merely opening a link or a puzzle leaves it alone.

const draftKey = `tickwise-draft ${location.pathname.replace(/[^/]*$/, '')}`;

/**
 * @param {import('./link.js').Work} work
 * @param {string} staleLink The link in the address bar, which has yet to catch up.
 */
export function saveDraft(work, staleLink) {
  try {
    localStorage.setItem(draftKey, JSON.stringify({ work, staleLink }));
  } catch {
    // Storage may be full or refused. The address bar still holds the work.
  }
}

/**
 * The draft, if the page should open with it: when it has no link, or was reloaded before its link caught up.
 * @param {string} link
 * @returns {import('./link.js').Work | null}
 */
export function draftInPlaceOf(link) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
  try {
    const { work, staleLink } = JSON.parse(localStorage.getItem(draftKey) ?? '');
    return link === '' || (link === staleLink && visit?.type === 'reload') ? work : null;
  } catch {
    return null;
  }
}
