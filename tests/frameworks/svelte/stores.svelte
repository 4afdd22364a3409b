<svelte:options runes={false} />
<script>
  import { afterUpdate, beforeUpdate, onMount } from 'svelte';
  import { derived, writable } from 'svelte/store';
  const name = writable('nobody');
  const greeting = derived(name, ($name) => `Hello, ${$name}`);
  $: console.log('reactive', $greeting);
  beforeUpdate(() => console.log('before'));
  afterUpdate(() => console.log('after', document.title, app.textContent));
  onMount(async () => name.set((await (await fetch('package.json')).json()).name));
  setTimeout(() => {}, 300);
</script>
<svelte:head><title>{$name}</title></svelte:head>
<svelte:window on:resize={() => console.log('resize')} />
<h1>{@html `<em>${$greeting}</em>`}</h1>
