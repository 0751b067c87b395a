<script lang="ts">
  import { CAMPAIGN } from '../../../../sim/layerline/campaign.ts';
  import { BOARDS_IN_A_MODULE, MODULES } from '../../../../sim/layerline/modules.ts';
  import Icon from './Icon.svelte';

  interface Props {
    solved: number;
    onboard: (board: number) => void;
    onback: () => void;
    onsettings: () => void;
  }
  const { solved, onboard, onback, onsettings }: Props = $props();
</script>

<main class="screen" data-screen="chapters">
  <header class="bar">
    <button aria-label="Back" onclick={onback}><Icon name="back" /></button>
    <h1>Chapters <span class="soft">{solved}/{CAMPAIGN.length}</span></h1>
    <button aria-label="Settings" onclick={onsettings}><Icon name="settings" /></button>
  </header>
  <div class="list">
    {#each MODULES as { title, about }, module (title)}
      <section aria-label={title}>
        <h2><span class="soft">{module + 1}</span> {title}</h2>
        {#if solved >= module * BOARDS_IN_A_MODULE}<p class="soft">{about}</p>{/if}
        <div class="lamps">
          {#each { length: BOARDS_IN_A_MODULE }, place}
            {const board = $derived(module * BOARDS_IN_A_MODULE + place)}
            <span class={{ lit: board < solved }}>
              <button
                class={{ next: board === solved }}
                disabled={board > solved}
                aria-label="{CAMPAIGN[board].name}{board < solved ? ', solved' : ''}"
                onclick={() => onboard(board)}
                {@attach (button) => (board === solved ? button.scrollIntoView({ block: 'center' }) : undefined)}
              >
                {CAMPAIGN[board].name.slice(-2)}
              </button>
            </span>
          {/each}
        </div>
      </section>
    {/each}
  </div>
</main>

<style>
  .list {
    display: grid;
    gap: 0.6rem;
    overflow: hidden auto;
  }

  section {
    padding: 0.8rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--panel);
  }

  h2,
  p {
    padding-inline: 0.4rem;
  }

  .lamps {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    row-gap: 0.6rem;
    margin-top: 0.6rem;
  }

  /* The trace from lamp to lamp. */
  .lamps span {
    display: grid;
    place-items: center;
    background: linear-gradient(var(--trace, var(--edge)) 0 0) center / 100% 4px no-repeat;
  }

  .lamps button {
    width: max(44px, 2.75rem);
    min-height: max(44px, 2.75rem);
    padding: 0;
    border-radius: 50%;
    background: var(--room);
    opacity: 1;
  }

  .lamps :disabled {
    border-style: dashed;
    color: #7d938f;
  }

  .lit {
    --trace: var(--live);
  }

  .lamps .lit button {
    border-color: var(--live);
    background: var(--live);
    box-shadow: 0 0 0.6rem #ffd23f66;
    color: #141c1d;
  }

  .lamps .next {
    border: 3px solid var(--ink);
  }
</style>
