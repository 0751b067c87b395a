<script lang="ts">
  import { PACKS } from '../../../../../sim/fizz/maps/shipped.generated.ts';
  import Button from '../../ui/Button.svelte';
  import Dots from '../../ui/Dots.svelte';
  import { playCue } from '../../ui/feedback.ts';
  import { swipePages } from '../../ui/swipe.ts';
  import ArenaView from '../../shell/ArenaView.svelte';
  import { arenaName } from '../../shell/names.ts';
  import { t } from './strings.ts';

  const { arena, onchange }: { arena: string; onchange: (arena: string) => void } = $props();
  const index = $derived(PACKS.findIndex(({ id }) => id === arena));

  function turn(by: number): void {
    playCue('tap');
    onchange(PACKS.at((index + by) % PACKS.length)!.id);
  }
</script>

<div class="carousel" {@attach swipePages(turn)}>
  <div class="views" style:--index={index} data-decoration>
    {#each PACKS as { id } (id)}
      <div><ArenaView pack={id} /></div>
    {/each}
  </div>
  <Button size="small" icon="previous" cue={null} aria-label={t.previousArena} onclick={() => turn(-1)} />
  <div class="name">
    <h2 aria-live="polite">{arenaName(arena)}</h2>
    <Dots count={PACKS.length} {index} />
  </div>
  <Button size="small" icon="next" cue={null} aria-label={t.nextArena} onclick={() => turn(1)} />
</div>

<style>
  .carousel {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: space-between;
    min-height: 5.25rem;
    max-height: 13rem;
    padding-inline: 0.5rem;
    overflow: hidden;
    border: var(--line);
    border-radius: 1.25rem;
    box-shadow: 0 0.25rem 0 #2e1a1459;
    touch-action: pan-y;
  }

  .views {
    position: absolute;
    inset: 0;
    display: flex;
    translate: calc(var(--index) * -100%);
    transition: translate 0.35s;
  }

  .views div {
    flex: 0 0 100%;
  }

  .name {
    position: relative;
    display: grid;
    align-self: end;
    gap: 0.2rem;
    padding: 0.25rem 0.8rem 0.3rem;
    border-radius: 0.9rem 0.9rem 0 0;
    background: var(--ink);
  }

  h2 {
    font-size: 1.35rem;
  }
</style>
