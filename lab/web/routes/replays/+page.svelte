<script lang="ts">
  import { goto } from '$app/navigation';
  import { live } from '../../client/live.svelte.ts';
  import FilePick from '../../open/FilePick.svelte';
  import KeptList from '../../open/KeptList.svelte';
  import { MAX_KEPT_FILES } from '../../open/shelf.ts';
  import { forgetKept, listKept, viewerHref } from '../../open/sources.ts';
  import PageHead from '../../shell/PageHead.svelte';
  import Panel from '../../shell/Panel.svelte';

  const kept = live(() => ({ load: listKept }));
  const files = $derived(kept.reading.value);
</script>

<PageHead title="Replays">Step through any match, see inside a frame, and find out why someone died.</PageHead>

<FilePick onpick={(source) => void goto(viewerHref(source))}>
  <div>
    <h2>Open a replay file</h2>
    <p class="note">It is read in this browser and sent nowhere. A damaged one plays up to its last good step.</p>
  </div>
</FilePick>

{#if files?.length === 0}
  <Panel title="No replays yet" note="Those that you open are listed here.">
    <ul>
      <li>Every match of a <a href="/">run</a> has one: choose Watch in its list of matches.</li>
      <li>Or record one: <code>fizzlab match --bots hard,frenzy --out match.json</code></li>
    </ul>
  </Panel>
{:else if files}
  <Panel title="Recent" note="This browser keeps the last {MAX_KEPT_FILES}.">
    <KeptList {files} onforget={(file) => void forgetKept(file).then(() => kept.refresh())} />
  </Panel>
{/if}

<style>
  div {
    display: grid;
    gap: 4px;
    text-align: center;
  }

  h2 {
    font-size: 1.25rem;
  }

  ul {
    display: grid;
    gap: 8px;
    font-size: 0.875rem;
  }
</style>
