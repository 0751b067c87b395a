import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './cli/cli.testkit.ts';
import { examplesIn, makeProject } from './library/library.testkit.ts';

test.each(['NodeNext', 'Preserve'])("the docs' examples have sound types in another project: %s", (module) => {
  const compilerOptions = {
    module,
    target: 'ES2023',
    strict: true,
    allowImportingTsExtensions: true,
    noEmit: true,
    skipLibCheck: true,
  };
  const node = makeProject({
    ...Object.fromEntries(examplesIn('library.md').map((code, at) => [`${at}.ts`, code])),
    'wrong.ts': `import { playMatch } from 'fizzlab';\nawait playMatch({ bots: 2 });`,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  expect(node(join(ROOT, 'node_modules/typescript/bin/tsc'))).toMatch(/^wrong\.ts\(2,\d+\): error TS2322: .*\n$/);
});
