// The short answer under the editor: each host's orders on a line each, and the verdicts on a guess.

import { html } from '../../reports/page/assets/dom.js';
import { queueOf } from '../../reports/page/assets/model.js';
import { parsePosition, toFragment, withRun } from '../../reports/page/assets/position.js';

const mostOrders = 12;
const mostLines = 40;
const widestLine = 200;

/**
 * @param {import('./protocol.js').Orders} orders
 * @param {number} host
 * @param {number} index
 */
function orderRow({ page, remarks }, host, index) {
  const run = page.hosts[host].runs[index];
  const href = toFragment(page, withRun({ ...parsePosition(page, ''), hosts: [host] }, host, index));
  const lines = run.lines.slice(0, mostLines).map(([text, , job]) => {
    const line = page.texts[text];
    const shown = line.length > widestLine ? `${line.slice(0, widestLine)}…` : line;
    return html('code', { 'data-queue': queueOf(run, job) }, shown);
  });
  const more = run.lines.length - lines.length;
  const ending = remarks[host].endings[index];
  const remark = [lines.length === 0 && 'prints nothing', more > 0 && `${more} more lines`, !ending && run.note];
  return html(
    'li',
    {},
    html('a', { href, title: 'Step through this order' }, `Order ${index + 1}`),
    ...lines,
    html('small', {}, remark.filter(Boolean).join('; ')),
    ending ? html('pre', { class: 'ending' }, ending) : null,
  );
}

/** @param {import('./protocol.js').Orders} orders */
export function orderLists(orders) {
  return orders.page.hosts.map(({ name, summary, runs }, host) => {
    const { bounds, limited, races } = orders.remarks[host];
    const rows = runs.slice(0, mostOrders).map((_, index) => orderRow(orders, host, index));
    const href = toFragment(orders.page, { ...parsePosition(orders.page, ''), view: 'orders', hosts: [host] });
    return html(
      'section',
      { 'aria-label': `Orders on ${name}` },
      html('p', {}, html('b', {}, name), ` ${summary} `, html('small', {}, `(${bounds})`)),
      html('ol', {}, ...rows),
      runs.length > rows.length ? html('a', { href }, `${runs.length - rows.length} more in All orders`) : null,
      limited ? html('p', { class: 'aside' }, 'The limits here are fixed. The options are for npx tickwise.') : null,
      races ? html('details', {}, html('summary', {}, 'Why they differ'), html('pre', {}, races)) : null,
    );
  });
}

/**
 * A report opens with its verdict in a sentence, and the evidence follows.
 * @param {import('./protocol.js').Verdict[]} verdicts
 */
export function verdictList(verdicts) {
  return verdicts.map(({ verdict, report }) => {
    const [sentence, ...evidence] = report.split('\n');
    const summary = html('summary', {}, html('b', {}, verdict), sentence.slice(verdict.length));
    return html('details', { 'data-verdict': verdict }, summary, html('pre', {}, evidence.join('\n')));
  });
}
