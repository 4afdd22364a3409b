import js from '@eslint/js';

export default [
  { ignores: ['packaging/npm/wasm/built/'] },
  js.configs.recommended,
  {
    files: ['sim/script/js/**/*.js'],
    languageOptions: {
      ecmaVersion: 'latest',
      sourceType: 'commonjs',
      globals: { binding: 'readonly', host: 'readonly', unsupported: 'readonly' },
    },
  },
  {
    // tsc knows the globals of the DOM and of Node, and reports any name that is not defined.
    files: [
      'oracle/hunt/agent/*.cjs',
      'playground/{tools,web}/*.{js,mjs}',
      'reports/page/assets/*.js',
      'packaging/npm/**/*.cjs',
      'scripts/lib/*.mjs',
      'tests/**/*.{js,cjs,mjs}',
    ],
    rules: { 'no-undef': 'off' },
  },
  { files: ['tests/hunt/**/*.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-len': ['error', { code: 120, ignoreUrls: true }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
      strict: ['error', 'global'],
    },
  },
  {
    // Each file is one function that is put before a user's program, whose strictness it must leave alone.
    files: ['oracle/conform/js/*.js', 'scripts/lib/list_interfaces.js'],
    languageOptions: { sourceType: 'script' },
    rules: { 'no-undef': 'off', strict: ['error', 'function'] },
  },
];
