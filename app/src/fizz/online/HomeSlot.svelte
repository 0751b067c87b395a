<!-- Home's way online. Home stays mounted under every other screen, so this also takes invitations. -->
<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { nav } from '../shell/nav.ts';
  import { findCode } from './invitation.ts';
  import Pip from './Pip.svelte';
  import { catchUp, online } from './service.ts';
  import { t } from './strings/hub.ts';

  let fragment = $state(location.hash);

  $effect(() => {
    if (nav.state === 'idle') catchUp();
  });

  // An invitation waits until no match is being played, unless it is to the lobby that the player is in.
  $effect(() => {
    const invitation = findCode(fragment);
    if (invitation === null || (!nav.isResting && invitation !== online.get().room?.code)) return;
    fragment = '';
    history.replaceState(history.state, '', location.pathname + location.search);
    if (nav.isResting) nav.restart('onlineHub', { invitation });
  });
</script>

<svelte:window onhashchange={() => (fragment = location.hash)} />

<div>
  <Button tone="teal" size="large" icon="globe" isWide onclick={() => nav.push('onlineHub')}>{t.onlineButton}</Button>
  <span role="status"><Pip connection={online.get().connection} /></span>
</div>

<style>
  div {
    position: relative;
  }

  span {
    position: absolute;
    top: -0.45rem;
    right: -0.3rem;
    font-size: 1.1rem;
    pointer-events: none;
  }
</style>
