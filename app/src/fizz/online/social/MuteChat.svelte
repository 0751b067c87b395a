<script lang="ts">
  import Toggle from '../../ui/Toggle.svelte';
  import { save } from '../../save/save.ts';
  import { t } from '../strings/social.ts';
</script>

<Toggle
  label={t.muteChat}
  checked={save.get('settings').chatMuted}
  onchange={(chatMuted) => save.set('settings', { chatMuted })}
/>
