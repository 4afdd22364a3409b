<script>
  let text = $state('tea');
  let size = $state('m');
  let todos = $state([]);
  let saved = $state();
  function add(event) {
    event.preventDefault();
    todos.unshift({ id: todos.length, text: `${text} ${size}`, isDone: false });
    text = '';
    saved = new Promise((resolve) => setTimeout(resolve, 20, 'saved'));
    queueMicrotask(() => console.log('microtask', document.querySelector('ul').textContent));
  }
  const announce = (node) => console.log('shown', node.textContent);
  $effect(() => console.log('done', todos.filter(({ isDone }) => isDone).length, 'of', todos.length));
</script>
<form onsubmit={add}>
  <input bind:value={text}>
  <select bind:value={size}><option>s</option><option>m</option></select>
  <button id="add">Add</button>
</form>
<ul>{#each todos as todo (todo.id)}<li><input id="done" type="checkbox" bind:checked={todo.isDone}>{todo.text}</li>{/each}</ul>
{#if saved}{#await saved}<i use:announce>saving</i>{:then word}<i use:announce>{word}</i>{/await}{/if}
<style>li { color: green; }</style>
