<script lang="ts">
  import Game from '../../layerline/Game.svelte';
</script>

<Game />
