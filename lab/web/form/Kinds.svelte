<!-- The forms lead to each other. -->
<script lang="ts">
  const KINDS = {
    tournament: { href: '/new', label: 'Tournament' },
    gauntlet: { href: '/new/gauntlet', label: 'Gauntlet' },
    sprt: { href: '/new/sprt', label: 'Test' },
    sweep: { href: '/new/sweep', label: 'Sweep' },
  };

  const { current }: { current: keyof typeof KINDS } = $props();
</script>

<nav aria-label="Kinds of run">
  {#each Object.entries(KINDS) as [kind, { href, label }] (kind)}
    <a {href} aria-current={kind === current ? 'page' : undefined}>{label}</a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    padding: 3px;
    border-radius: 11px;
    background: var(--well);
  }

  a {
    padding: 6px clamp(9px, 2.6vw, 14px);
    border-radius: 8px;
    color: var(--soft-ink);
    font-size: 0.875rem;
    font-weight: 600;
    text-decoration: none;
  }

  a:hover {
    color: var(--ink);
  }

  a[aria-current] {
    background: var(--card);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
</style>
