<script lang="ts">
  import { GAME_PAGES } from '../../games/pages.ts';
  import Icon from './Icon.svelte';
  import { chooseTheme, currentTheme } from './theme.ts';

  // A phone has room for one link to the forms, which lead to each other.
  const LINKS: readonly { href: string; label: string; shows?: string | undefined }[] = [
    { href: '/', label: 'Runs' },
    { href: '/maps', label: 'Maps' },
    { href: '/training', label: 'Training' },
    ...GAME_PAGES.map(({ name, label, fitsPhone }) => ({
      href: `/${name}`,
      label,
      shows: fitsPhone ? undefined : 'wide',
    })),
    { href: '/replays', label: 'Replays' },
    { href: '/new/sweep', label: 'New sweep', shows: 'wide' },
    { href: '/new', label: 'New tournament', shows: 'wide' },
    { href: '/new/sweep', label: 'New', shows: 'narrow' },
  ];

  const { path }: { path: string } = $props();
  let theme = $state(currentTheme());

  /** A section's link stays marked on the pages within it. */
  function isCurrent(href: string, shows: string | undefined): boolean {
    if (shows === 'narrow') return path.startsWith('/new');
    return path === href || (shows === undefined && path.startsWith(`${href}/`));
  }

  function toggleTheme(): void {
    theme = currentTheme() === 'dark' ? 'light' : 'dark';
    chooseTheme(theme);
  }
</script>

<header>
  <a class="brand" href="/" aria-label="Fizzlab">
    <img src="/favicon.svg" alt="" width="28" height="28" /><span>Fizzlab</span>
  </a>
  <nav aria-label="Main">
    {#each LINKS as { href, label, shows } (label)}
      <a {href} class={shows} aria-current={isCurrent(href, shows) ? 'page' : undefined}>{label}</a>
    {/each}
  </nav>
  <button class="button square" onclick={toggleTheme} aria-label="Use the {theme === 'dark' ? 'light' : 'dark'} theme">
    <Icon name={theme === 'dark' ? 'sun' : 'moon'} size={18} />
  </button>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: clamp(8px, 3vw, 28px);
    height: 64px;
  }

  a {
    color: inherit;
    text-decoration: none;
    white-space: nowrap;
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 9px;
    font-size: 1.1rem;
    font-weight: 750;
    letter-spacing: -0.03em;
  }

  nav {
    display: flex;
    flex: 1;
    gap: 2px;
  }

  nav a {
    padding: 7px 11px;
    border-radius: 9px;
    color: var(--soft-ink);
    font-size: 0.875rem;
    font-weight: 550;
  }

  nav a:hover,
  nav a[aria-current] {
    background: var(--well);
    color: var(--ink);
  }

  @media (min-width: 901px) {
    .narrow {
      display: none;
    }
  }

  @media (max-width: 900px) {
    .wide {
      display: none;
    }
  }

  @media (max-width: 560px) {
    header {
      gap: 6px;
    }

    /* It leads where Runs does. */
    .brand {
      display: none;
    }

    nav {
      justify-content: space-between;
      gap: 0;
      min-width: 0;
      overflow-x: auto;
      scrollbar-width: none;
    }

    nav a {
      padding-inline: 3px;
      font-size: 0.78rem;
    }
  }
</style>
