<script>
  import { fade } from 'svelte/transition';
  let isShown = $state(false);
  setTimeout(() => (isShown = true), 100);
  setTimeout(() => console.log('at last', JSON.stringify(app.textContent)), 700);
  const say = ({ type }) => { console.log(type); if (type === 'introend') isShown = false; };
</script>
{#if isShown}<p transition:fade={{ duration: 100 }} onintrostart={say} onintroend={say} onoutrostart={say} onoutroend={say}>Hi</p>{/if}
