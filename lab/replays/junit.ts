import { describeProblem, type Check } from './check.ts';

/** A replay that plays differently is a failure; one that cannot be read is an error. */
export function formatJunit(checks: readonly Check[]): string {
  const errors = checks.filter(({ hash }) => hash === null).length;
  const failures = checks.filter(({ ok }) => !ok).length - errors;
  const counts = `name="fizzlab replay verify" tests="${checks.length}" failures="${failures}" errors="${errors}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite ${counts}>`,
    ...checks.map(formatCase),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

function formatCase(check: Check): string {
  const opening = `    <testcase classname="replay" name="${escape(check.file)}"`;
  if (check.ok) return `${opening}/>`;
  const tag = check.hash === null ? 'error' : 'failure';
  const body = `<${tag} message="${escape(check.problem ?? '')}">${escape(describeProblem(check))}</${tag}>`;
  return `${opening}>\n      ${body}\n    </testcase>`;
}

/** XML has no way to write most control characters, not even as references. */
function escape(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
