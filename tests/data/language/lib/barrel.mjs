export * from './counter.mjs';
export * from './relay.mjs';
