<script lang="ts">
  import LicenceList from '../../core/ui/LicenceList.svelte';
  import Card from './Card.svelte';

  const { onback }: { onback: () => void } = $props();
</script>

<Card name="licences" see={0.2}>
  <h1>Licences</h1>
  <div class="rows"><button class="row" data-primary onclick={onback}>Back</button></div>
  <div class="panel">
    <LicenceList />
  </div>
</Card>
