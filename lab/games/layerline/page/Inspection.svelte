<!-- One board: its picture in any state, its measures and its state graph. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { board as renderer } from '../../../../app/boards/layerline/board.ts';
  import { recordBots } from '../../../../bots/core/play.ts';
  import { loadBots } from '../../../../bots/index.ts';
  import { messageOf } from '../../../../sim/core/errors.ts';
  import { formatReplay } from '../../../../sim/core/replay/format.ts';
  import type { BoardData } from '../../../../sim/layerline/board.ts';
  import { layerline } from '../../../../sim/layerline/game.ts';
  import { measure } from '../../../../sim/layerline/measures.ts';
  import { positionOf } from '../../../../sim/layerline/position.ts';
  import { formatFaces, puzzleOf } from '../../../../sim/layerline/puzzle.ts';
  import { graphOf, hintAt } from '../../../../sim/layerline/solver.ts';
  import BoardCanvas from '../../../web/match/BoardCanvas.svelte';
  import { keepText, viewerHref } from '../../../web/open/sources.ts';
  import Notice from '../../../web/shell/Notice.svelte';
  import Panel from '../../../web/shell/Panel.svelte';
  import { counted, sentence } from '../../../web/text/wording.ts';
  import StateGraph from './StateGraph.svelte';

  const { board }: { board: BoardData } = $props();
  const puzzle = $derived(puzzleOf(board));
  const config = $derived(layerline.parseConfig({ seats: 1, map: board }));
  const measures = $derived(measure(puzzle));
  let faces = $derived(puzzle.start);
  let problem = $state<string>();

  const next = $derived(hintAt(puzzle, faces));
  const toWin = $derived(graphOf(puzzle).get(faces)?.toWin ?? Infinity);
  const frame = $derived(
    layerline.frame({ ...layerline.start(config), attempt: { position: positionOf(puzzle, faces), earlier: [] } }),
  );
  const figures = $derived(
    measures && {
      'Fewest flips': measures.moves,
      Difficulty: measures.difficulty,
      States: measures.states,
      'Dead ends': measures.deadEnds,
      Branching: measures.branching.toFixed(1),
      'Cover depth': measures.coverDepth,
      'Misleading flips': measures.misleading,
      'Flips one twice': measures.needsReflip ? 'yes' : 'no',
      'Rules that matter': measures.rules.join(', ') || 'none',
    },
  );

  async function watch(): Promise<void> {
    try {
      const { replay } = recordBots({
        game: layerline,
        config,
        seed: '1',
        bots: await loadBots(layerline.id, ['solver']),
      });
      await goto(viewerHref(await keepText(formatReplay(replay), `Layerline ${board.name}`), 0));
    } catch (error) {
      problem = sentence(messageOf(error));
    }
  }
</script>

<div class="columns">
  <Panel
    title="Board {board.name}"
    note="{formatFaces(puzzle, faces)}: {toWin === Infinity
      ? 'no way to win'
      : toWin === 0
        ? 'won'
        : `${counted(toWin, 'flip')} from a win`}"
  >
    <BoardCanvas
      board={renderer}
      scene={{ config, frame, previous: frame, blend: 1 }}
      label="The board in the chosen state"
    />
    <p class="actions">
      <button class="button" disabled={faces === puzzle.start} onclick={() => (faces = puzzle.start)}>Start</button>
      <button class="button" disabled={next === undefined} onclick={() => (faces ^= 1 << (next ?? 0))}>
        Next flip
      </button>
      <button class="button primary" disabled={!measures?.moves} onclick={watch}>Open in the debugger</button>
    </p>
    {#if problem}<Notice>{problem}</Notice>{/if}
  </Panel>
  <Panel
    title="State graph"
    note="From the start on the left, with a shortest path lettered. Yellow states are won, and hollow ones are dead ends. Click one to see it."
  >
    <StateGraph {puzzle} {faces} onpick={(picked) => (faces = picked)} />
    <dl>
      {#each Object.entries(figures ?? {}) as [label, value] (label)}
        <div>
          <dt class="note">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  </Panel>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3.4fr);
    gap: var(--gap);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 12px;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 24px;
    margin-top: 12px;
  }

  dd {
    font-weight: 650;
  }

  @media (max-width: 800px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
