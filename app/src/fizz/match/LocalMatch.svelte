<!-- A match against bots, from its countdown to its results. -->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { formatReplay } from '../../../../sim/core/replay/format.ts';
  import { STEPS_PER_SECOND } from '../../../../sim/fizz/grid.ts';
  import type { Cell } from '../../core/cell.ts';
  import { launch } from '../../core/native/launch.ts';
  import { onBackground } from '../../core/native/lifecycle.ts';
  import { onBack } from '../../core/navigation/screen.ts';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { ClaimState } from '../claims/claim-state.ts';
  import { claimDesk } from '../claims/device.ts';
  import { replayShelf } from '../replays/shelf.ts';
  import { startLocalMatch } from '../shell/local-match.ts';
  import { nav } from '../shell/nav.ts';
  import { progress } from '../shell/progress.ts';
  import { planLocalMatch } from './local-plan.ts';
  import { LocalSession } from './local-session.ts';
  import MatchResults from './MatchResults.svelte';
  import MatchScreen from './MatchScreen.svelte';
  import type { MatchScreenProps } from './screens.ts';
  import type { MatchSummary } from './session.ts';
  import { t } from './strings.ts';

  /** A match that is left sooner is not worth a place among the replays. */
  const WORTH_KEEPING_STEPS = 10 * STEPS_PER_SECOND;

  const { setup, outfit }: MatchScreenProps['localMatch'] = $props();
  const { knobs, server } = launch();
  const solo = claimDesk.begin();
  const plan = untrack(() => planLocalMatch(setup, outfit, knobs, solo.seed, solo.isRigged));
  const session = new LocalSession(plan, solo.onFirstCube);
  const { config, roster, you } = session;
  const parts = $derived(progress.get());
  let menu = $state<'pause' | 'quit' | 'restart' | null>(null);
  let hurries = $state(false);
  /** Null until the match is over, and with no server. */
  let claim = $state.raw<Cell<ClaimState> | null>(null);
  let ending = $state.raw<{ summary: MatchSummary; replayId: string | null } | null>(null);

  function keepReplay(): string | null {
    const replay = session.replay();
    if (replay.result.unfinished && replay.result.steps < WORTH_KEEPING_STEPS) return null;
    return replayShelf.keep({ text: formatReplay(replay), roster, you, kind: 'local' });
  }

  function finish(summary: MatchSummary): void {
    nav.enter('postMatch');
    if (server !== null) claim = solo.claim(session.replay());
    ending = { summary, replayId: keepReplay() };
  }

  function pause(): void {
    if (ending === null) menu ??= 'pause';
  }

  function resume(): void {
    menu = null;
    session.countIn();
  }

  function giveUp(): void {
    keepReplay();
    if (menu === 'restart') startLocalMatch();
    else nav.home();
  }

  onBack(() => (ending === null ? pause() : nav.home()));
  onMount(() => onBackground(pause));
  onDestroy(() => solo.close());
</script>

<svelte:window onblur={pause} />

{#if ending === null}
  <MatchScreen {session} paused={menu !== null} onmenu={pause} onleave={() => (menu = 'quit')} onover={finish}>
    {#snippet aside()}
      <Button
        size="small"
        icon="fastForward"
        tone={hurries ? 'teal' : 'sun'}
        aria-pressed={hurries}
        data-primary
        onclick={() => (hurries = session.hurries = !hurries)}
      >
        {t.fastForward}
      </Button>
    {/snippet}
    {#if menu === 'pause'}
      <Dialog title={t.paused} onclose={resume}>
        {#snippet actions()}
          <Button tone="sun" size="large" icon="play" data-primary onclick={resume}>{t.resume}</Button>
          <Button icon="gear" onclick={() => nav.push('settings')}>{t.settings}</Button>
          <Button icon="rematch" onclick={() => (menu = 'restart')}>{t.restart}</Button>
          <Button icon="exit" onclick={() => (menu = 'quit')}>{t.quit}</Button>
        {/snippet}
      </Dialog>
    {:else if menu !== null}
      <Confirm
        title={menu === 'quit' ? t.quitTitle : t.restartTitle}
        text={t.scoreIsLost}
        confirmLabel={menu === 'quit' ? t.quit : t.restart}
        cancelLabel={t.keepPlaying}
        onconfirm={giveUp}
        oncancel={resume}
      />
    {/if}
  </MatchScreen>
{:else}
  <MatchResults
    {config}
    {roster}
    {you}
    {...ending}
    onrematch={startLocalMatch}
    onhome={() => nav.home()}
    oncharacters={() => nav.push('characters')}
  >
    {#if parts !== null && claim !== null}<parts.ClaimBeat claim={claim.get()} />{/if}
  </MatchResults>
{/if}
