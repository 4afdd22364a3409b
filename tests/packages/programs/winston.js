// tickwise: host node@24
const fs = require('fs');
const winston = require('winston');
const folder = fs.mkdtempSync(`${require('os').tmpdir()}/winston-`);
const file = new winston.transports.File({ filename: `${folder}/errors.log`, level: 'error', format: winston.format.json() });
const logger = winston.createLogger({
  format: winston.format.splat(),
  defaultMeta: { service: 'api' },
  transports: [new winston.transports.Console({ format: winston.format.simple() }), file],
});
logger.info('listening on %d', 80);
logger.debug('hidden');
process.nextTick(() => logger.child({ request: 7 }).warn('slow'));
setTimeout(() => {
  logger.error('failed', { code: 500 });
  setTimeout(() => { console.log(fs.readFileSync(`${folder}/errors.log`, 'utf8').trim()); fs.rmSync(folder, { recursive: true }); logger.end(); }, 100);
}, 20);
console.log('sync end');
