// tickwise: host node@24
const pino = require('pino');
const logger = pino({ base: { app: 'shop' }, timestamp: false, redact: ['user.password'] });
logger.info({ user: { name: 'ada', password: 'secret' } }, 'login');
const child = logger.child({ request: 1 });
setTimeout(() => { child.warn('slow by %dms', 20); logger.flush(() => console.log('flushed')); }, 20);
Promise.resolve().then(() => child.error({ code: 'E_STOCK' }, 'out of stock'));
logger.debug('hidden');
