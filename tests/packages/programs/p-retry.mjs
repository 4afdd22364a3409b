// tickwise: host node@24
import pRetry, { AbortError } from 'p-retry';
const onFailedAttempt = ({ error, attemptNumber, retriesLeft }) => console.log(error.message, attemptNumber, retriesLeft);
setTimeout(() => console.log('meanwhile'), 400);
console.log(await pRetry(async (attempt) => { if (attempt < 4) throw new Error('busy'); return 'ok'; }, { minTimeout: 100, factor: 6, onFailedAttempt }));
await pRetry(() => { throw new AbortError('fatal'); }).catch((error) => console.log(error.message));
await pRetry(() => Promise.reject(new Error('down')), { signal: AbortSignal.timeout(30), minTimeout: 500 }).catch((error) => console.log(error.name));
