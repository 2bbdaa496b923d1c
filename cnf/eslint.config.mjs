import js from '@eslint/js'
import globals from 'globals'
import ts from 'typescript-eslint'

export default [
  { ignores: ['**/target/', '**/bin/'] },
  js.configs.recommended,
  ...ts.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', varsIgnorePattern: '^_' }]
    }
  },
  { files: ['**/*.tsx'], languageOptions: { parserOptions: { jsxPragma: 'ReactEcs' } } },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    // `require` is how a script reaches a ~system module that the SDK has no types for.
    files: ['integration-tests/**', 'examples/**'],
    rules: { '@typescript-eslint/no-require-imports': 'off' }
  }
]
