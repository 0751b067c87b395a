<script lang="ts">
  import Game from '../../brimstone/Game.svelte';
</script>

<Game />
