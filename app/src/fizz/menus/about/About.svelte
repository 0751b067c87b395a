<script lang="ts">
  import { buildInfo } from '../../../core/native/build.ts';
  import { copyText } from '../../../core/native/share.ts';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { toast } from '../../ui/toast.ts';
  import Logo from '../../shell/Logo.svelte';
  import { nav } from '../../shell/nav.ts';
  import { t } from './strings.ts';

  const { version, build } = buildInfo();
  let versionLine: HTMLElement;

  async function copy(): Promise<void> {
    const isCopied = await copyText(`Fizz Frenzy ${version} (${build})`);
    if (!isCopied) getSelection()?.selectAllChildren(versionLine);
    toast(isCopied ? t.copied : t.notCopied);
  }
</script>

<Screen title={t.title}>
  <div class="logo"><Logo /></div>
  <Panel>
    <div class="version">
      <p bind:this={versionLine} class="figures">{t.version(version, build)}</p>
      <Button size="small" icon="copy" aria-label={t.copy} onclick={copy} />
    </div>
  </Panel>
  <Panel title={t.credits}>
    <dl>
      {#each Object.values(t.roles) as { role, name } (role)}
        <dt>{role}</dt>
        <dd>{name}</dd>
      {/each}
    </dl>
    <small>{t.fiction}</small>
  </Panel>
  <div class="links">
    <Button size="small" icon="help" onclick={() => nav.push('howToPlay')}>{t.howToPlay}</Button>
    <Button size="small" icon="lock" onclick={() => nav.push('privacy')}>{t.privacy}</Button>
    <Button size="small" icon="info" onclick={() => nav.push('licences')}>{t.licences}</Button>
  </div>
</Screen>

<style>
  .logo {
    width: min(60%, 26vh);
    margin: auto;
  }

  .version {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }

  .version p {
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }

  dl {
    margin: -0.4rem 0 0;
    text-align: center;
  }

  dt,
  small {
    color: var(--ink-soft);
    font-size: 0.875rem;
    text-align: center;
  }

  dt {
    margin-top: 0.4rem;
  }

  dd {
    margin: 0;
    font: 400 1.1rem / 1.1 var(--display);
  }

  .links {
    display: grid;
    gap: 0.5rem;
    margin-bottom: auto;
  }
</style>
