import { count } from './counter.mjs';
export { count };
