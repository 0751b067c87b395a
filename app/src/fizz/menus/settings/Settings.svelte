<script lang="ts">
  import { buzz } from '../../../core/native/haptics.ts';
  import { isNative } from '../../../core/native/lifecycle.ts';
  import { serverAddress } from '../../../core/native/server-address.ts';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Slider from '../../ui/Slider.svelte';
  import { toast } from '../../ui/toast.ts';
  import Toggle from '../../ui/Toggle.svelte';
  import { eraseLocalData } from '../../save/erase.ts';
  import { CONTROL_SCHEMES, type Settings } from '../../save/format.ts';
  import { save } from '../../save/save.ts';
  import { nav } from '../../shell/nav.ts';
  import { t } from './strings.ts';

  const settings = $derived(save.get('settings'));
  const change = (changes: Partial<Settings>): void => save.set('settings', changes);
  const accountRows = serverAddress() === null ? null : import('../../account/AccountRows.svelte').catch(() => null);
  let isAskingToErase = $state(false);

  function setHaptics(haptics: boolean): void {
    change({ haptics });
    if (haptics) buzz('medium');
  }

  function erase(): void {
    isAskingToErase = false;
    eraseLocalData().catch(() => toast(t.eraseFailed));
  }
</script>

<Screen title={t.title}>
  <Panel title={t.sound}>
    <div>
      <Slider
        label={t.music}
        value={settings.musicVolume}
        onchange={(musicVolume) => change({ musicVolume, soundMuted: false })}
      />
      <Slider
        label={t.effects}
        value={settings.effectsVolume}
        onchange={(effectsVolume) => change({ effectsVolume, soundMuted: false })}
      />
      <Toggle label={t.soundMuted} checked={settings.soundMuted} onchange={(soundMuted) => change({ soundMuted })} />
    </div>
  </Panel>
  <Panel title={t.controls}>
    <Segmented
      label={t.scheme}
      isLabelHidden
      options={CONTROL_SCHEMES.map((value) => ({ value, label: t.schemes[value] }))}
      value={settings.controlScheme}
      onchange={(controlScheme) => change({ controlScheme })}
    />
    <p>{t.schemeHints[settings.controlScheme]}</p>
    <Toggle
      label={t.leftHanded}
      hint={t.leftHandedHint}
      checked={settings.leftHanded}
      onchange={(leftHanded) => change({ leftHanded })}
    />
    <Toggle label={t.haptics} hint={t.hapticsHint} checked={settings.haptics} onchange={setHaptics} />
    <Button tone="teal" size="small" icon="gamepad" onclick={() => nav.push('controlsEditor')}>{t.moveControls}</Button>
  </Panel>
  <Panel title={t.display}>
    <Segmented
      label={t.language}
      options={[
        { value: null, label: t.system },
        { value: 'en', label: 'English' },
        { value: 'de', label: 'Deutsch' },
      ] as const}
      value={settings.language}
      onchange={(language) => change({ language })}
    />
    <Segmented
      label={t.reducedMotion}
      options={[
        { value: null, label: t.system },
        { value: true, label: t.on },
        { value: false, label: t.off },
      ]}
      value={settings.reducedMotion}
      onchange={(reducedMotion) => change({ reducedMotion })}
    />
    <Toggle
      label={t.colourAssist}
      hint={t.colourAssistHint}
      checked={settings.colourAssist}
      onchange={(colourAssist) => change({ colourAssist })}
    />
  </Panel>
  {#if serverAddress() !== null}
    <Panel title={t.online}>
      <Toggle label={t.chatMuted} checked={settings.chatMuted} onchange={(chatMuted) => change({ chatMuted })} />
      <Button tone="teal" size="small" icon="person" onclick={() => nav.push('onlineAccount')}>{t.account}</Button>
      {#if isNative()}
        {#await import('../../billing/RestoreButton.svelte') then { default: RestoreButton }}<RestoreButton />{/await}
      {/if}
    </Panel>
  {/if}
  {#await accountRows then rows}
    {#if rows !== null}<rows.default />{/if}
  {/await}
  <Panel title={t.data}>
    <Button size="small" icon="lock" onclick={() => nav.push('privacy')}>{t.privacy}</Button>
    <!-- Deleting restarts the game, which must not be a way out of a match. -->
    {#if nav.isResting}
      <Button tone="red" size="small" icon="trash" onclick={() => (isAskingToErase = true)}>{t.erase}</Button>
    {/if}
  </Panel>
</Screen>

{#if isAskingToErase}
  <Confirm
    title={t.eraseTitle}
    text={serverAddress() === null ? t.eraseText : `${t.eraseText} ${t.eraseGuest}`}
    confirmLabel={t.eraseConfirm}
    onconfirm={erase}
    oncancel={() => (isAskingToErase = false)}
  />
{/if}

<style>
  p {
    margin-top: -0.3rem;
    color: var(--ink-soft);
    font-size: 0.875rem;
  }
</style>
