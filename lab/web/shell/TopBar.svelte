<script lang="ts">
  import Icon from './Icon.svelte';
  import { chooseTheme, currentTheme } from './theme.ts';

  const { path }: { path: string } = $props();
  let theme = $state(currentTheme());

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
    <a href="/" aria-current={path === '/' ? 'page' : undefined}>Runs</a>
    <a href="/replays" aria-current={path === '/replays' ? 'page' : undefined}>Replays</a>
    <a href="/new" aria-current={path === '/new' ? 'page' : undefined} aria-label="New tournament">
      New<span class="wide-only">&nbsp;tournament</span>
    </a>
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

  @media (max-width: 400px) {
    .brand span {
      display: none;
    }
  }
</style>
