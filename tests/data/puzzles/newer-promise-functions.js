console.log(typeof Promise.allSettled, typeof Promise.any, typeof Promise.withResolvers, typeof Promise.try, typeof Array.fromAsync);
console.log(typeof queueMicrotask, typeof structuredClone, typeof fetch, typeof window, typeof ReadableStream, typeof performance, typeof navigator);
