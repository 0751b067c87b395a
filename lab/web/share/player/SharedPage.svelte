<script lang="ts">
  import { messageOf } from '../../../../sim/core/errors.ts';
  import { downloadReplay } from '../../match/download.ts';
  import { Viewing } from '../../match/viewing.ts';
  import Icon from '../../shell/Icon.svelte';
  import Notice from '../../shell/Notice.svelte';
  import PageHead from '../../shell/PageHead.svelte';
  import { chooseTheme, currentTheme } from '../../shell/theme.ts';
  import { lineUp } from '../../text/wording.ts';
  import { fileStem } from '../file-name.ts';
  import Player from './Player.svelte';

  const { replayJson }: { replayJson: string } = $props();
  let theme = $state(currentTheme());

  const open = async (): Promise<Viewing> => Viewing.open(JSON.parse(replayJson));

  function toggleTheme(): void {
    theme = currentTheme() === 'dark' ? 'light' : 'dark';
    chooseTheme(theme);
  }
</script>

<main class="stack">
  {#await open() then viewing}
    {const { replay, config } = $derived(viewing)}
    <PageHead title={lineUp(replay.players)}>
      A Fizzlab replay · {config.map.name} · seed&nbsp;“{replay.seed}”
      {#snippet actions()}
        <button class="button" onclick={() => downloadReplay(replay, `${fileStem(replay)}.json`)}>
          <Icon name="download" />Save replay
        </button>
        <button
          class="button square"
          aria-label="Use the {theme === 'dark' ? 'light' : 'dark'} theme"
          onclick={toggleTheme}
        >
          <Icon name={theme === 'dark' ? 'sun' : 'moon'} size={18} />
        </button>
      {/snippet}
    </PageHead>
    <Player {viewing} />
  {:catch error}
    <Notice>The replay in this file is damaged, so ask for it again: {messageOf(error)}</Notice>
  {/await}
</main>

<style>
  main {
    max-width: 1280px;
    margin-inline: auto;
    padding: clamp(14px, 2.4vw, 28px) clamp(12px, 3vw, 32px);
    /* The lab's font would add a quarter to the file. Not system-ui, which on Linux can be too wide for the scoreboard. */
    font-family:
      Inter,
      -apple-system,
      'Segoe UI',
      Roboto,
      Arial,
      sans-serif;
  }
</style>
