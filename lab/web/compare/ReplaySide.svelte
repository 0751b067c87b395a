<!-- A replay on a clock that may run past its end, where it waits on its last frame. -->
<script lang="ts">
  import type { Viewing } from '../match/viewing.ts';
  import Side from './Side.svelte';
  import { describeOutcome } from './wording.ts';

  const { title, viewing, position }: { title: string; viewing: Viewing; position: number } = $props();
  const { board, replay, steps, timeline } = $derived(viewing);
  const ending = $derived(position >= steps ? describeOutcome(timeline.outcome, replay.players) : undefined);
</script>

<Side {title} {board} names={replay.players} scene={viewing.sceneAt(Math.min(position, steps))} {ending} />
