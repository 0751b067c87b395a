<script lang="ts">
  import type { RunState } from '../../serve/protocol.ts';

  const WORDS: Readonly<Record<RunState, string>> = {
    running: 'Live',
    queued: 'Queued',
    interrupted: 'Stopped',
    finished: 'Finished',
    failed: 'Failed',
  };
  const { state }: { state: RunState } = $props();
</script>

<span class={state}>{WORDS[state]}</span>

<style>
  span {
    display: inline-block;
    padding: 2px 10px;
    border-radius: 99px;
    background: var(--well);
    color: var(--soft-ink);
    font-size: 0.75rem;
    font-weight: 650;
  }

  span::before {
    content: '';
    display: inline-block;
    width: 6px;
    margin: 0 6px 1px 0;
    height: 6px;
    border-radius: 50%;
    background: currentColor;
  }

  .running {
    background: var(--accent-wash);
    color: var(--accent);
  }

  .running::before {
    animation: blink 0.7s ease-in-out infinite alternate;
  }

  .interrupted {
    background: var(--caution-wash);
    color: var(--caution);
  }

  .failed {
    background: var(--danger-wash);
    color: var(--danger);
  }

  @keyframes blink {
    to {
      opacity: 0.25;
    }
  }
</style>
