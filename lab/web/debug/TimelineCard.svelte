<script lang="ts">
  import Transport from '../match/Transport.svelte';
  import Icon from '../shell/Icon.svelte';
  import { askWhy, goTo, jumpToEvent, jumpToRound, shownLandmarks, stepOf, toggled, type Desk } from './desk.ts';
  import InputLanes from './InputLanes.svelte';
  import Mark from './Mark.svelte';
  import { markKinds } from './marks.ts';
  import Overview from './Overview.svelte';
  import type { Study } from './study.ts';

  const JUMPS = [
    { noun: 'Event', key: 'E', jump: jumpToEvent },
    { noun: 'Round', key: 'R', jump: jumpToRound },
  ];

  const { study, desk, onchange }: { study: Study; desk: Desk; onchange: (desk: Desk) => void } = $props();
  const { viewing, analyst } = $derived(study);
  const { playback, hiddenTypes } = $derived(desk);
  const kinds = $derived(markKinds(viewing));
  const moments = $derived(shownLandmarks(viewing, hiddenTypes));
  const onjump = (step: number): void => onchange(goTo(desk, viewing, step));
</script>

<section class="card" aria-label="Timeline">
  <Transport reel={viewing} {playback} onchange={(next) => onchange({ ...desk, playback: next })}>
    {#snippet scrubber()}
      <div class="tracks">
        <div class="legend" role="group" aria-label="Events to mark">
          {#each kinds.values() as kind (kind.type)}
            <button
              aria-pressed={!hiddenTypes.includes(kind.type)}
              title="{kind.count} in this match. Choose to hide or show them."
              onclick={() => onchange({ ...desk, hiddenTypes: toggled(hiddenTypes, kind.type) })}
            >
              <Mark {kind} size={10} />{kind.label}
            </button>
          {/each}
        </div>
        <Overview
          {viewing}
          {moments}
          {kinds}
          position={playback.position}
          {onjump}
          onwhy={analyst && ((death) => onchange(askWhy(desk, viewing, death)))}
        />
      </div>
      <InputLanes {viewing} step={stepOf(desk)} {onjump} />
    {/snippet}
    {#each JUMPS as { noun, key, jump } (noun)}
      {const name = $derived(noun.toLowerCase())}
      <div class="jump">
        <button
          aria-label="Previous {name}"
          title="Previous {name} (Shift+{key})"
          onclick={() => onchange(jump(desk, viewing, -1))}
        >
          <Icon name="first" size={14} />
        </button>
        <span aria-hidden="true">{noun}</span>
        <button aria-label="Next {name}" title="Next {name} ({key})" onclick={() => onchange(jump(desk, viewing, 1))}>
          <Icon name="last" size={14} />
        </button>
      </div>
    {/each}
  </Transport>
</section>

<style>
  section {
    --label-width: 6.5rem;

    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    padding: 10px 14px 12px;
  }

  .tracks {
    display: grid;
    grid-template-columns: var(--label-width) minmax(0, 1fr);
    align-items: end;
  }

  .legend {
    display: grid;
    justify-items: start;
  }

  .legend button {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-left: 1px;
    border-radius: 4px;
    color: var(--soft-ink);
    font-size: 0.72rem;
    line-height: 16px;
    white-space: nowrap;
  }

  .legend button:hover {
    color: var(--ink);
  }

  .legend [aria-pressed='false'] {
    opacity: 0.55;
    text-decoration: line-through;
  }

  .jump {
    display: flex;
    align-items: center;
    height: 38px;
    border: 1px solid var(--line);
    border-radius: 10px;
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 550;
  }

  .jump button {
    display: grid;
    place-content: center;
    width: 32px;
    height: 100%;
    border-radius: 9px;
    color: var(--ink);
  }

  .jump button:hover {
    background: var(--well);
  }

  @media (max-width: 600px) {
    section {
      --label-width: 5.6rem;
    }

    .tracks {
      grid-template-columns: minmax(0, 1fr);
      gap: 4px;
    }

    .legend {
      display: flex;
      flex-wrap: wrap;
      column-gap: 14px;
    }

    .legend button {
      gap: 5px;
      line-height: 26px;
    }

    .jump {
      flex: 1 1 40%;
      justify-content: space-between;
      order: 1;
    }

    .jump button {
      width: 48px;
    }
  }
</style>
