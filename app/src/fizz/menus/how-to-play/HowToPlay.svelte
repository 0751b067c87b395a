<script lang="ts">
  import { useScreen } from '../../../core/navigation/screen.ts';
  import Button from '../../ui/Button.svelte';
  import Dots from '../../ui/Dots.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { swipePages } from '../../ui/swipe.ts';
  import { save } from '../../save/save.ts';
  import ItemPicture from '../../shell/ItemPicture.svelte';
  import { names } from '../../shell/names.ts';
  import DemoView from './DemoView.svelte';
  import { LESSONS } from './lessons.ts';
  import { t } from './strings.ts';

  const screen = useScreen();
  let index = $state(0);
  const { topic, demo, items } = $derived(LESSONS[index]);
  const isLast = $derived(index === LESSONS.length - 1);

  function turn(by: number): void {
    index = Math.max(0, Math.min(LESSONS.length - 1, index + by));
  }
</script>

<Screen title={t.title}>
  <div class="pages" aria-live="polite" {@attach swipePages(turn)}>
    <p class="unseen">{t.page(index + 1, LESSONS.length)}</p>
    {#key topic}
      <div class="page">
        <Panel title={t.headings[topic]}>
          <DemoView {demo} />
          <p class="lead">
            {#if topic === 'move'}{t.steering[save.get('settings').controlScheme]}{/if}
            {t.texts[topic]}
          </p>
          {#if topic === 'move'}<small>{t.keys}</small>{/if}
          {#if items !== undefined}
            <ul class={{ many: items.length > 3 }}>
              {#each items as item, at (item)}
                <li>
                  <span class="item"><ItemPicture {item} /></span>
                  <!-- The first three of the six were explained on the page before. -->
                  <span>
                    <b>{names.items[item]}</b>{#if items.length - at <= 3}<small>{t.effects[item]}</small>{/if}
                  </span>
                </li>
              {/each}
            </ul>
          {/if}
        </Panel>
      </div>
    {/key}
  </div>
  <Dots count={LESSONS.length} {index} />
  {#snippet footer()}
    <Button icon="previous" aria-label={t.previous} disabled={index === 0} onclick={() => turn(-1)} />
    <Button tone="sun" isWide data-primary onclick={() => (isLast ? screen.back() : turn(1))}>
      {isLast ? t.done : t.next}
    </Button>
  {/snippet}
</Screen>

<style>
  .pages {
    display: grid;
    flex: 1;
    align-content: center;
    justify-items: center;
    touch-action: pan-y;
  }

  .page {
    width: min(100%, 54vh);
    min-width: 20rem;
    animation: pop-in 0.3s var(--spring);
  }

  .lead {
    font-size: 1.05rem;
    font-weight: 700;
    line-height: 1.2;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-size: 0.875rem;
    line-height: 1.15;
  }

  ul {
    display: grid;
    gap: 0.1rem;
  }

  .many {
    grid-auto-flow: column;
    grid-template: repeat(3, auto) / 1fr 1.25fr;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  b {
    font: 400 0.95rem / 1.1 var(--display);
  }

  .item {
    flex: none;
    width: 2.5rem;
    height: 2.5rem;
  }
</style>
