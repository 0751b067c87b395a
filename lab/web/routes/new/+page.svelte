<script lang="ts">
  import NewRun from '../../form/NewRun.svelte';
</script>

<NewRun kind="tournament" />
