<script lang="ts">
  import Game from '../../blockbuster/Game.svelte';
</script>

<Game />
