<script lang="ts">
  import { messageOf } from '../../../../sim/core/errors.ts';
  import { parseBoardFile } from '../../../../sim/layerline/board-file.ts';
  import { formatBoard, MAX_BOARD_LENGTH, type BoardData } from '../../../../sim/layerline/board.ts';
  import { CAMPAIGN } from '../../../../sim/layerline/campaign.ts';
  import { download } from '../../../web/match/download.ts';
  import { readTextFile } from '../../../web/open/text-file.ts';
  import Notice from '../../../web/shell/Notice.svelte';
  import PageHead from '../../../web/shell/PageHead.svelte';
  import Panel from '../../../web/shell/Panel.svelte';
  import { counted } from '../../../web/text/wording.ts';
  import { faultOf, judgeBoard } from '../verdict.ts';
  import Curve from './Curve.svelte';
  import Inspection from './Inspection.svelte';

  const DRAFT_KEY = 'fizzlab.layerline.draft.1';

  /** The last one that could be read, so that the picture stays while a draft is being mended. */
  let board = $state.raw<BoardData>(CAMPAIGN[CAMPAIGN.length - 1]);
  let draft = $state(recall());
  let report = $state<{ isGood: boolean; text: string }>();
  let picker: HTMLInputElement;
  const shipped = $derived(CAMPAIGN.includes(board) ? board.name : '');

  function recall(): string {
    try {
      return sessionStorage.getItem(DRAFT_KEY) ?? '';
    } catch {
      return '';
    }
  }

  function check(text: string, source = 'Draft'): void {
    draft = text;
    try {
      sessionStorage.setItem(DRAFT_KEY, text);
    } catch {
      // The draft then lasts as long as the page.
    }
    try {
      board = parseBoardFile(text, source);
      const verdict = judgeBoard(board);
      const fault = faultOf(verdict);
      report = {
        isGood: fault === undefined,
        text:
          fault ??
          `It is solved in ${counted(verdict.solution?.length ?? 0, 'flip')}, and repeats no other board of the campaign.`,
      };
    } catch (error) {
      report = text.trim() === '' ? undefined : { isGood: false, text: messageOf(error) };
    }
  }

  async function open(): Promise<void> {
    const file = picker.files?.[0];
    // Or choosing the same file again, once it is mended, would raise no change.
    picker.value = '';
    try {
      if (file) check(await readTextFile(file, MAX_BOARD_LENGTH), file.name);
    } catch (error) {
      report = { isGood: false, text: messageOf(error) };
    }
  }

  function show(name: string): void {
    board = CAMPAIGN.find((one) => one.name === name) ?? board;
  }

  if (recall() !== '') check(recall());
</script>

<PageHead title="Layerline's boards" isCompact>
  Study the campaign, or check a board of your own. <a href="/maps">Fizz Frenzy's maps</a>
  {#snippet actions()}
    <select
      class="input"
      aria-label="Board"
      value={shipped}
      onchange={({ currentTarget }) => show(currentTarget.value)}
    >
      {#if shipped === ''}<option value="">Your draft</option>{/if}
      {#each CAMPAIGN as { name } (name)}<option>{name}</option>{/each}
    </select>
  {/snippet}
</PageHead>

<Inspection {board} />

<Panel title="Check a board" note="Type or open one, and it is solved and shown above. This tab keeps the draft.">
  <div class="stack">
    <p class="actions">
      <button class="button" onclick={() => picker.click()}>Open a file</button>
      <button class="button" disabled={draft.trim() !== ''} onclick={() => check(formatBoard(board))}>
        Start from the board above
      </button>
      <button class="button" disabled={draft.trim() === ''} onclick={() => download(new Blob([draft]), 'board.json')}>
        Save
      </button>
      <input bind:this={picker} type="file" hidden onchange={open} />
    </p>
    {#if report?.isGood}<p role="status">{report.text}</p>{:else if report}<Notice>{report.text}</Notice>{/if}
    <textarea
      class="input"
      aria-label="Board file"
      spellcheck="false"
      rows={draft === '' ? 2 : 14}
      value={draft}
      oninput={({ currentTarget }) => check(currentTarget.value)}></textarea>
  </div>
</Panel>

<Panel title="The campaign's difficulty" note="A bar's solid part is the board's fewest flips. Click one to see it.">
  <Curve shown={shipped} onpick={show} />
</Panel>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  textarea {
    width: 100%;
    height: auto;
    padding-block: 8px;
    color: inherit;
    font:
      0.8rem / 1.5 ui-monospace,
      monospace;
    resize: vertical;
  }
</style>
