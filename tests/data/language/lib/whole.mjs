export * as all from './named.mjs';
