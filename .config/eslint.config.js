import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.testkit.ts'];

// Every other Math function may differ between engines, and `pow` even between versions of Node.
const exactMath = 'abs|min|max|sign|sqrt|imul|clz32|fround|floor|ceil|round|trunc|PI';
const inexact = 'This is not the same on every engine. Compute it from plain arithmetic in sim/core.';
const impureGlobals = ['Date', 'Intl', 'performance', 'crypto', 'process', 'Buffer', 'window', 'document', 'fetch'];

export default defineConfig(
  { ignores: ['**/.svelte-kit/', 'build/', 'runs/'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: tests,
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, parser: ts.parser, extraFileExtensions: ['.svelte'] } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['sim/**/*.ts', 'bots/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', ...impureGlobals, 'globalThis', 'setTimeout', 'setInterval', 'console'],
      'no-restricted-syntax': [
        'error',
        { selector: `MemberExpression[object.name='Math'][property.name!=/^(${exactMath})$/]`, message: inexact },
        { selector: ":not(MemberExpression) > Identifier[name='Math']", message: 'Call Math functions by name.' },
        {
          selector: ":matches(BinaryExpression[operator='**'], AssignmentExpression[operator='**='])",
          message: inexact,
        },
        { selector: 'MemberExpression[property.name=/^(localeCompare|toLocale.*)$/]', message: inexact },
      ],
    },
  },
);
