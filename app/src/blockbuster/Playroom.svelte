<!-- Holds the session and which card is up. The HUDs and the cards only show what they are handed. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { parseConfig } from '../../../sim/blockbuster/config.ts';
  import { launch } from '../core/native/launch.ts';
  import { onBackground } from '../core/native/lifecycle.ts';
  import { shareFile } from '../core/native/share.ts';
  import { listenToBrowserBack } from '../core/navigation/browser-back.ts';
  import { listenToGamepads, listenToKeys } from '../core/navigation/menu-input.ts';
  import { Save } from '../core/storage/save.ts';
  import { deviceShelf } from '../core/storage/shelf.ts';
  import { Band } from './audio/band.ts';
  import Caption from './audio/Caption.svelte';
  import { captionAfter, type Caption as Line } from './audio/kid.ts';
  import End from './cards/End.svelte';
  import HowTo from './cards/HowTo.svelte';
  import Licences from './cards/Licences.svelte';
  import Pause from './cards/Pause.svelte';
  import Tally from './cards/Tally.svelte';
  import Title from './cards/Title.svelte';
  import { awardAfter, type Award } from './hud/award.ts';
  import Hud from './hud/Hud.svelte';
  import { Hands, isGameKey } from './input/hands.ts';
  import { legendsFor } from './input/legends.ts';
  import Touch from './input/Touch.svelte';
  import { Operator } from './play/operator.ts';
  import { Sitting } from './play/sitting.ts';
  import Table from './play/Table.svelte';
  import { SAVE_FORMAT } from './save.ts';

  type Card = 'title' | 'howto' | 'licences' | 'pause' | 'end';
  const FIRST_CITY = '1';

  const { onfailure }: { onfailure: () => void } = $props();
  const config = parseConfig({ seats: 1, knobs: launch().knobs });
  const { knobs } = config;
  const hasUsualRules = Object.keys(launch().knobs).length === 0;
  const save = new Save(SAVE_FORMAT, deviceShelf);
  const [band, operator] = [new Band(), new Operator()];
  const hands = new Hands(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys', togglePause);

  const first = new Sitting(config, FIRST_CITY);
  let sitting = $state.raw(first);
  let frame = $state.raw(first.frame);
  /** Each lies on the one before. With none, the game is in play. */
  let cards = $state.raw<readonly Card[]>(['title']);
  let caption = $state.raw<Line | null>(null);
  let award = $state.raw<Award | null>(null);
  let isBest = $state(false);

  const card = $derived(cards.at(-1));
  const settings = $derived(save.get('settings'));
  const legends = $derived(legendsFor(hands.padId.get()));
  $effect(() => band.setSound(settings.sound));

  onMount(() => {
    const stops = [listenToKeys(back), listenToGamepads(back), listenToBrowserBack(back), onBackground(pause)];
    return () => stops.forEach((stop) => stop());
  });

  function tick(elapsedMs: number): void {
    hands.pollPads(navigator.getGamepads?.() ?? []);
    if (card !== undefined && card !== 'end') return;
    for (const played of sitting.advance(elapsedMs, () => hands.read(settings.upClimbs))) {
      const line = captionAfter(caption, played, knobs.planes);
      if (line !== null && line !== caption) band.say(line.text);
      [frame, caption, award] = [played, line, awardAfter(award, played)];
      band.hear(played);
      operator.feel(played);
      if (played.isOver) finish(played.total.score);
    }
  }

  function finish(score: number): void {
    isBest = hasUsualRules && score > save.get('best').score;
    if (isBest) save.set('best', { score });
    cards = ['end'];
  }

  function show(...shown: Card[]): void {
    cards = shown;
    // The pad's button that chose this may not have been seen yet.
    hands.pollPads(navigator.getGamepads?.() ?? []);
    hands.takeOver();
  }

  function restack(seed: string, ...shown: Card[]): void {
    sitting.dispose();
    operator.cut();
    sitting = new Sitting(config, seed);
    [frame, caption, award] = [sitting.frame, null, null];
    show(...shown);
  }

  function pause(): void {
    hands.letGo('keys');
    if (card === undefined) show('pause');
  }

  function togglePause(): void {
    if (card === undefined || card === 'pause') back();
  }

  /** False on the title, where there is nothing to go back to. */
  function back(): boolean {
    if (card === 'title') return false;
    if (card === 'end') restack(sitting.seed, 'title');
    else if (card === undefined) show('pause');
    else show(...cards.slice(0, -1));
    return true;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (card === undefined && isGameKey(event.code)) event.preventDefault();
    hands.key(event.code, true);
  }

  /** A mouse that only works the menus belongs to someone at a keyboard. */
  function onpointerdown({ pointerType }: PointerEvent): void {
    if (pointerType !== 'mouse' || card === undefined) hands.device.set('touch');
  }

  const onplay = (): void => show();
  const onagain = (): void => restack(sitting.seed);
  const onhowto = (): void => show(...cards, 'howto');
  const ontitle = (): void => restack(sitting.seed, 'title');
</script>

<svelte:window {onkeydown} onkeyup={({ code }) => hands.key(code, false)} onblur={pause} {onpointerdown} />

<main>
  <Table
    {sitting}
    {operator}
    mode={cards[0] === 'title' ? 'title' : cards[0] === 'pause' ? 'still' : 'play'}
    ontick={tick}
    {onfailure}
  />
  {#if card === undefined}
    <div data-screen="play">
      <h1 data-playing class="unseen">Blockbuster</h1>
      <Hud {frame} {knobs} {award} device={hands.device.get()} {legends} />
      <Caption text={caption?.text} />
      {#if frame.phase === 'wreck'}
        <Tally {frame} />
      {:else if hands.device.get() === 'touch'}
        <Touch {hands} isOnLauncher={frame.phase === 'wind'} />
      {/if}
    </div>
  {:else if card === 'title'}
    <Title best={save.get('best').score} {onplay} {onhowto} />
  {:else if card === 'howto'}
    <HowTo
      {legends}
      planes={knobs.planes}
      upClimbs={settings.upClimbs}
      onplay={cards[0] === 'title' ? onplay : undefined}
      onback={back}
      onlicences={() => show(...cards, 'licences')}
    />
  {:else if card === 'licences'}
    <Licences onback={back} />
  {:else if card === 'pause'}
    <Pause
      {frame}
      planes={knobs.planes}
      {settings}
      onchange={(change) => save.set('settings', change)}
      onresume={back}
      onrestart={onagain}
      {onhowto}
      {ontitle}
    />
  {:else}
    <End
      {frame}
      {knobs}
      {isBest}
      {onagain}
      onnewcity={() => restack(Math.random().toString(36).slice(2, 8))}
      onsave={() => void shareFile(`blockbuster-${frame.total.score}.json`, sitting.replayText())}
      {ontitle}
    />
  {/if}
</main>

<style>
  main,
  div {
    position: fixed;
    inset: 0;
  }

  .unseen {
    position: absolute;
    clip-path: inset(50%);
  }
</style>
