<!-- A file in memory, as a link: it says its size before it is saved. -->
<script lang="ts">
  import { formatFileSize } from '../../share/file-size.ts';
  import Icon from '../shell/Icon.svelte';

  interface Props {
    file: Blob;
    name: string;
    label: string;
    /** For a link that takes the place of the button that made its file. */
    takesFocus?: boolean;
  }
  const { file, name, label, takesFocus = false }: Props = $props();
  const href = $derived(URL.createObjectURL(file));

  $effect(() => {
    const address = href;
    return () => URL.revokeObjectURL(address);
  });
</script>

<a class="button primary" {href} download={name} {@attach (link) => void (takesFocus && link.focus())}>
  <Icon name="download" />{label}<span class="figure">{formatFileSize(file.size)}</span>
</a>

<style>
  span {
    font-weight: 400;
  }
</style>
