const tree = (depth) => (depth ? { left: tree(depth - 1), right: tree(depth - 1), label: 'n' + depth } : null);
const root = tree(17);
setTimeout(() => console.log('deadline'), 8);
JSON.stringify(root);
setTimeout(() => console.log('after the work'), 1);
