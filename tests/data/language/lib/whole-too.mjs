import * as all from './named.mjs';
export { all };
