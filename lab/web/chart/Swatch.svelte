<script lang="ts">
  const { colour, label }: { colour: string; label: string } = $props();
</script>

<span><i style:background={colour}></i>{label}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 7px;
    white-space: nowrap;
  }

  i {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 3px;
  }
</style>
