import '../../shell/theme.css';
import '../../shell/controls.css';
import { mount } from 'svelte';
import { REPLAY_ELEMENT_ID } from '../../../share/page.ts';
import SharedPage from './SharedPage.svelte';

mount(SharedPage, {
  target: document.body,
  props: { replayJson: document.getElementById(REPLAY_ELEMENT_ID)?.textContent ?? '' },
});
