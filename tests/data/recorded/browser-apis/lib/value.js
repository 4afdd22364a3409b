console.log('value module');
Promise.resolve().then(() => console.log('value microtask'));
export const value = 7;
