import { PALETTE } from '../charts/shapes.ts';

const COLOURS = Object.entries(PALETTE).map(([name, colour]) => `--${name}: ${colour};`);

/** The lab's look, in its light theme, since a report may be printed. */
export const REPORT_STYLE = `
:root { ${COLOURS.join(' ')} }
* { box-sizing: border-box; margin: 0; }
body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 18px; max-width: 1168px; margin: auto;
  padding: 32px clamp(10px, 2vw, 20px); background: #f7f5f0; color: var(--ink);
  font: 15px/1.5 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
h1 { font-size: 1.85rem; line-height: 1.2; letter-spacing: -0.02em; }
h2 { margin-top: 16px; font-size: 1.25rem; }
h3 { font-size: 1rem; }
section { padding: clamp(12px, 2vw, 22px); border: 1px solid var(--line); border-radius: 14px; background: var(--card);
  break-inside: avoid; }
svg { display: block; max-width: 100%; height: auto; margin: 12px auto 0; }
.note { color: var(--soft-ink); font-size: 0.8125rem; font-weight: 400; }
.warning { padding: 12px 16px; border-radius: 10px; background: var(--caution-wash); color: var(--caution); }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr)); gap: 14px 32px; }
h3 + dl { margin-top: 10px; }
.headline { font-size: 1.4rem; font-weight: 700; letter-spacing: -0.02em; }
.met { color: var(--accent); }
.missed { color: var(--danger); }
.tag { padding: 2px 9px; border-radius: 99px; font-size: 0.75rem; font-weight: 600; }
.tag.met { background: var(--accent-wash); }
.tag.missed { background: var(--danger-wash); }
.tag.undecided { background: var(--caution-wash); color: var(--caution); }
.figures { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 18px; }
.wide { grid-column: 1 / -1; }
svg + svg { display: none; }
.scroll { margin-top: 8px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.875rem; }
th, td { padding: 8px 16px 8px 0; text-align: left; white-space: nowrap; }
th { color: var(--soft-ink); font-size: 0.75rem; }
td { border-top: 1px solid var(--line); }
td:first-child { min-width: 11rem; font-weight: 600; white-space: normal; }
summary { padding: 6px 0; font-weight: 600; cursor: pointer; }
details .figures { margin-bottom: 18px; }
@media (max-width: 860px) { .figures { grid-template-columns: minmax(0, 1fr); } }
@media (max-width: 560px) { svg:has(+ svg) { display: none; } svg + svg { display: block; } }
`;
