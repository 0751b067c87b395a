<script lang="ts">
  import { messageOf } from '../../../sim/core/errors.ts';
  import type { Replay } from '../../../sim/core/replay/format.ts';
  import Problem from '../form/Problem.svelte';
  import Icon from '../shell/Icon.svelte';
  import { fileStem } from './file-name.ts';
  import { makeSharedPage } from './page-blob.ts';
  import SaveButton from './SaveButton.svelte';

  const { replay }: { replay: Replay } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <h3 {id}>The whole match as a web page</h3>
  <p class="note">
    One file that plays offline, with nothing to install. It holds the replay{replay.notes?.length
      ? ' and the bots’ notes'
      : ''}.
  </p>
  <div>
    {#await makeSharedPage(replay)}
      <button class="button primary" disabled><Icon name="download" />Save HTML</button>
    {:then file}
      <SaveButton {file} name="{fileStem(replay)}.html" label="Save HTML" />
    {:catch error}
      <Problem message={messageOf(error)} />
    {/await}
  </div>
</section>

<style>
  div {
    display: flex;
    justify-content: end;
    margin-top: 12px;
  }
</style>
