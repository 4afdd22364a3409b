import js from '@eslint/js';

export default [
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
    // tsc knows the DOM's globals, and reports any name that is not defined.
    files: ['reports/page/assets/*.js'],
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['sim/script/js/**/*.js', 'reports/page/assets/*.js'],
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'max-len': ['error', { code: 120, ignoreUrls: true }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
      strict: ['error', 'global'],
    },
  },
];
