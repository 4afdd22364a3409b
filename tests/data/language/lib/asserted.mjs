export { default } from './data.json' assert { type: 'json' };
