import { assertAlwaysPasses, assertAlwaysPrints, assertNoRaces } from 'tickwise';
import { expect, test } from 'vitest';

test('the assertions pass and fail in Vitest', () => {
  assertAlwaysPrints({ code: 'setImmediate(() => console.log(2)); console.log(1)' }, ['1', '2']);
  assertAlwaysPasses('orders/race.js');
  expect(() => assertNoRaces('orders/race.js')).toThrow(/2 orders/);
});
