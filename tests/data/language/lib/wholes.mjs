export * from './whole.mjs';
export * from './whole-too.mjs';
