<script>
  import { flushSync, onMount, tick } from 'svelte';
  let count = $state(0);
  const double = $derived(count * 2);
  let view;
  $effect.pre(() => console.log('pre', count, view?.textContent));
  $effect(() => { console.log('effect', double, view.textContent); return () => console.log('cleanup'); });
  onMount(async () => {
    await Promise.resolve();
    count++;
    count++;
    console.log('sync', view.textContent);
    await tick();
    console.log('tick', view.textContent);
    flushSync(() => (count = 5));
    console.log('flushed', view.outerHTML);
  });
</script>
<p bind:this={view} class:big={count > 2} style:opacity={count / 10}>{count} {#if count > 1}<b>many</b>{/if}</p>
