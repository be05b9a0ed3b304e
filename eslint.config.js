import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript-eslint';
import { importDirection } from './scripts/import-direction.mjs';

const TESTS = ['tests/**', '**/*.test.{ts,tsx}'];

/** Programs that a runtime is given. Many are wrong on purpose. */
const PROGRAMS = [
  '{content,exercises}/**/*.{js,cjs,mjs}',
  'tests/conformance/**/cases/**',
  '**/{programs,fixtures}/**/*.{js,cjs,mjs}',
];

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  globalIgnores(['**/*.recorded.*']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.recommended],
  },
  {
    files: ['{src,graders,scripts,bench}/**/*.{ts,tsx}', '{bin,scripts}/**/*.mjs'],
    ignores: [...TESTS, '**/programs/**', '**/*.astro/**'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  astro.configs.recommended,
  {
    files: ['{src,graders}/**'],
    ignores: [...TESTS, ...PROGRAMS],
    plugins: { tickwise: { rules: { 'import-direction': importDirection } } },
    rules: { 'tickwise/import-direction': 'error' },
  },
  { files: TESTS, rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  {
    files: PROGRAMS,
    rules: {
      'no-async-promise-executor': 'off',
      'no-constant-binary-expression': 'off',
      'no-constant-condition': 'off',
      'no-empty': 'off',
      'no-global-assign': 'off',
      'no-redeclare': 'off',
      'no-sparse-arrays': 'off',
      'no-unassigned-vars': 'off',
      'no-unreachable': 'off',
      'no-unsafe-finally': 'off',
      'no-unused-vars': 'off',
      'no-useless-assignment': 'off',
      'no-useless-catch': 'off',
      'preserve-caught-error': 'off',
      'require-yield': 'off',
    },
  },
);
