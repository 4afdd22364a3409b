import { check, explore, type Verdict } from 'tickwise';

export const verdict: Verdict = check('a.js', { before: ['a', 'b'] }, { slack: 'any' }).verdict;
export const lines: string[] = explore('a.js').orders[0].output;

// @ts-expect-error There is no such host.
explore('a.js', { host: 'deno' });
