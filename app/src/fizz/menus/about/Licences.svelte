<script lang="ts">
  import { LICENCES } from '../../../core/licences.ts';
  import Panel from '../../ui/Panel.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { t } from './strings.ts';
</script>

<Screen title={t.licences}>
  <Panel>
    <p>{t.licencesText}</p>
    <div lang="en">
      {#each LICENCES as { name, version, identifier, text } (name)}
        <details>
          <summary><b>{name}</b> <small>{version}, {identifier}</small></summary>
          <!-- A licence's lines are broken for a wider page. -->
          <p class="text">{text.replace(/(?<=\S) *\n *(?=\w)/g, ' ') || identifier}</p>
        </details>
      {/each}
    </div>
  </Panel>
</Screen>

<style>
  details {
    border-top: 0.125rem solid var(--cream-deep);
    overflow-wrap: anywhere;
  }

  summary {
    min-height: var(--target);
    padding-block: 0.7rem;
    border-radius: 0.5rem;
    cursor: pointer;
  }

  b {
    font-weight: 800;
  }

  small {
    color: var(--ink-soft);
  }

  .text {
    padding-bottom: 0.75rem;
    font-size: 0.875rem;
    white-space: pre-line;
    -webkit-user-select: text;
    user-select: text;
  }
</style>
