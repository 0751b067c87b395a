<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SEAT_LOOKS } from '../../../art/fizz/palette.ts';
  import Icon from '../ui/Icon.svelte';
  import type { Hud } from './hud.ts';
  import { styleOf, type MatchLayout } from './layout.ts';
  import { nameOf, type Company } from './names.ts';
  import Pips from './Pips.svelte';
  import Portrait from './Portrait.svelte';
  import { t } from './strings.ts';

  interface Props {
    company: Company;
    hud: Hud;
    layout: MatchLayout;
    seatNote?: Snippet<[number]>;
  }
  const { company, hud, layout, seatNote }: Props = $props();
</script>

<ul class={layout.shape} style={styleOf(layout.roster)} aria-label={t.players}>
  {#each company.roster as { outfit, bot }, seat (seat)}
    {const isAlive = $derived(hud.seats[seat].isAlive)}
    <li class={{ out: !isAlive, you: seat === company.you }} style:--seat={SEAT_LOOKS[seat].colour}>
      <Portrait {outfit} {seat} mood={isAlive ? 'calm' : 'out'} />
      <div>
        <b>{nameOf(company, seat)}</b>
        <span class="score">
          <Pips wins={hud.seats[seat].wins} target={hud.target} />
          {#if bot !== null}<Icon name="bot" label={t.bot} />{/if}
        </span>
      </div>
      {#if !isAlive}<span class="cross"><Icon name="close" label={t.popped} /></span>{/if}
      <span class="note">{@render seatNote?.(seat)}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: absolute;
    display: flex;
    justify-content: center;
    gap: 0.15em;
    padding: 0.1em 0.15em;
  }

  li {
    --size: min(2.1em, 100cqh - 0.15em);
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.22em;
    min-width: 0;
    max-width: 11em;
    padding: 0 0.1em;
    border: 0.125em solid var(--ink);
    border-radius: 0.7em;
    background: var(--cream);
    box-shadow: inset 0 -0.2em 0 var(--seat);
    color: var(--ink);
    container-type: size;
  }

  .wide {
    flex-direction: column;
    align-items: center;
    justify-content: start;
    gap: 0.25em;
    padding: 0.4em 0.5em 0;
  }

  .wide li {
    --size: calc(100cqh - 0.5em);
    gap: 0.5em;
    width: 100%;
    max-width: 13em;
    max-height: 3.4em;
    padding: 0 0.25em;
  }

  .you {
    background: #fff;
    outline: 0.125em solid var(--seat);
  }

  .out {
    background: #b9b2ad;
    box-shadow: none;
    animation: knock 0.4s;
  }

  div {
    display: grid;
    flex: 1;
    gap: 0.08em;
    min-width: 0;
    padding-bottom: 0.15em;
  }

  b {
    overflow: hidden;
    font: 400 0.82em / 1.15 var(--display);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .score {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 0.6em;
  }

  @container (min-width: 7.5em) {
    div {
      padding-right: 0.25em;
      font-size: 1.22em;
    }
  }

  .cross {
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    padding: 0.15em;
    border-radius: 50%;
    background: var(--ink);
    color: var(--cream);
    font-size: 0.65em;
  }

  .note {
    position: absolute;
    top: -0.2em;
    right: -0.1em;
    font-size: 0.75em;
    line-height: 1;
  }

  @keyframes knock {
    30% {
      rotate: -6deg;
    }

    65% {
      rotate: 4deg;
    }
  }
</style>
