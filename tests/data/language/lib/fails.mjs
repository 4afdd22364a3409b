await new Promise((_, reject) => (globalThis.fail = reject));
