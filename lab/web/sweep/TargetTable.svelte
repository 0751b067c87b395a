<script lang="ts">
  import type { Focus } from '../../sweeps/report/focus.ts';
  import { TARGET_WORDS } from '../../sweeps/report/naming.ts';
  import { targetRows } from '../../sweeps/report/tables.ts';
  import Panel from '../shell/Panel.svelte';
  import VerdictTag from './VerdictTag.svelte';

  const { focus }: { focus: Focus } = $props();
</script>

<Panel title="Targets" note="Met if the whole 95% interval lies in the target, and missed if none of it does.">
  <table class="rows folding">
    <tbody>
      {#each targetRows(focus) as { target, value, verdict }, index (index)}
        <tr>
          <th scope="row">{target}</th>
          <td class="figure" data-label="Here">{value}</td>
          <td class="right" data-label="Verdict"><VerdictTag {verdict} words={TARGET_WORDS} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Panel>
