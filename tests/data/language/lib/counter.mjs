export default 1;
export let count = 0;
export const add = () => (count += 1);
