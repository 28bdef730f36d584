import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const GAMES = ['tennis', 'bowling', 'uno'];

// Imports run one way: a folder may import only from the layers below its own.
const LAYERS = [
  ['cli'],
  ['kata'],
  ['suite'],
  ['book'],
  ['compare', 'strategy', 'audit'],
  ['protocol', 'notation'],
  GAMES,
];

const layerRules = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [
      {
        regex: `^(\\.\\./)+(${[...barred, 'step_definitions'].join('|')})/`,
        message: 'Import only from lower layers.',
      },
    ];
    if (layer === GAMES)
      patterns.push({ regex: '^[^.]', message: 'A game has no I/O and no dependencies.' });
    return {
      files: [`src/${folder}/**`],
      rules: { 'no-restricted-imports': ['error', { patterns }] },
    };
  }),
);

export default defineConfig(
  { ignores: ['dist', 'reports', '.stryker-tmp'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  typescript.configs.strict,
  {
    files: ['**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  layerRules,
);
