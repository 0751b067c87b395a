<!-- One side's half of the score strip. The second is the mirror of the first. -->
<script lang="ts">
  import type { SeatLook } from '../../../app/boards/core/board.ts';
  import type { StripSide } from '../../../app/boards/core/broadcast.ts';
  import SeatBadge from '../match/SeatBadge.svelte';
  import { formatCount } from '../text/wording.ts';

  const { name, look, side, isMirrored }: { name: string; look: SeatLook; side: StripSide; isMirrored: boolean } =
    $props();
  const { objective, figures } = $derived(side);
</script>

<section class={{ mirrored: isMirrored }} style:--team={look.colour} aria-label={name}>
  <h2><SeatBadge {look} size={18} /><span>{name}</span></h2>
  <dl>
    {#each [objective, figures[0]] as { label, value } (label)}
      <div>
        <dt>{label}</dt>
        <dd class="figure">{formatCount(value)}</dd>
      </div>
    {/each}
  </dl>
  <p aria-hidden="true">
    {#each { length: objective.blocks }, block (block)}<i class={{ gone: block >= objective.left }}></i>{/each}
  </p>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 2px 12px;
  }

  h2,
  dl,
  div,
  p {
    display: flex;
  }

  .mirrored,
  .mirrored :is(h2, dl, p) {
    flex-direction: row-reverse;
  }

  h2 {
    flex: 1 1 7rem;
    align-items: center;
    gap: 8px;
    min-width: 0;
    font-size: 1.15rem;
    font-weight: 750;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  dl {
    gap: 14px;
  }

  div {
    align-items: baseline;
    gap: 5px;
  }

  dt {
    color: var(--soft-ink);
    font-size: 0.75rem;
  }

  dd {
    font-size: 1.15rem;
    font-weight: 700;
  }

  p {
    flex-basis: 100%;
    gap: 2px;
  }

  i {
    flex: 1;
    height: 13px;
    border-radius: 2px;
    background: var(--team);
  }

  .gone {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
  }

  @media (max-width: 720px) {
    h2,
    dd {
      font-size: 0.875rem;
    }

    dt {
      font-size: 0.625rem;
    }

    dl {
      flex-basis: 100%;
      gap: 12px;
    }

    div {
      display: block;
      line-height: 1.2;
    }

    .mirrored div {
      text-align: right;
    }

    p {
      gap: 1px;
    }
  }
</style>
