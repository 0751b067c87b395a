<!-- Saves a file that is ready in memory, and says its size beforehand. -->
<script lang="ts">
  import { formatFileSize } from '../../share/file-size.ts';
  import { download } from '../match/download.ts';
  import Icon from '../shell/Icon.svelte';

  interface Props {
    file: Blob;
    name: string;
    label: string;
    /** For one that takes the place of the button that made its file. */
    takesFocus?: boolean;
  }
  const { file, name, label, takesFocus = false }: Props = $props();
</script>

<button
  class="button primary"
  onclick={() => download(file, name)}
  {@attach (button) => void (takesFocus && button.focus())}
>
  <Icon name="download" />{label} <span class="figure">{formatFileSize(file.size)}</span>
</button>

<style>
  span {
    font-weight: 400;
  }
</style>
