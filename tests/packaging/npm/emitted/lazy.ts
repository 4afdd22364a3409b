console.log('lazy');
export const value = 1;
