// tickwise: host node@24
const { applyPatches, createDraft, enableMapSet, enablePatches, finishDraft, produce, produceWithPatches } = require('immer');
enablePatches();
enableMapSet();
const base = { todos: [{ title: 'write', done: false }], tags: new Set(['a']) };
const [next, patches, inverse] = produceWithPatches(base, (draft) => { draft.todos[0].done = true; draft.tags.add('b'); });
let leaked;
produce(base, (draft) => { leaked = draft; });
setImmediate(() => { try { leaked.todos; } catch (error) { console.log(error.name); } });
(async () => {
  const draft = createDraft(next);
  draft.todos.push(await new Promise((resolve) => setTimeout(resolve, 300, { title: 'ship' })));
  console.log(finishDraft(draft), Object.isFrozen(next.todos));
})();
console.log(patches, applyPatches(next, inverse));
