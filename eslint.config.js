import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript';
import typescript from 'typescript-eslint';

const source = readFileSync(new URL('src/games.ts', import.meta.url), 'utf8');
const compiled = ts.transpile(source, { module: ts.ModuleKind.ESNext });
const { GAME_NAMES } = await import(`data:text/javascript,${encodeURIComponent(compiled)}`);
const ANY_GAME = GAME_NAMES.join('|');

// Imports run one way: a folder may import only from the layers below its own.
const LAYERS = [
  ['cli'],
  ['kata'],
  ['suite'],
  ['book'],
  ['compare', 'strategy', 'audit'],
  ['protocol', 'notation'],
  GAME_NAMES,
];

const forbidImports = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function fromAbove(folder) {
  const depth = LAYERS.findIndex((layer) => layer.includes(folder));
  const barred = LAYERS.slice(0, depth + 1)
    .flat()
    .filter((other) => other !== folder);
  return {
    regex: `^(\\.\\./)+(${[...barred, 'step_definitions'].join('|')})/`,
    message: 'Import only from lower layers.',
  };
}

const NO_DEPENDENCIES = { regex: '^[^.]', message: 'A game has no I/O and no dependencies.' };

const layerRules = LAYERS.flat().map((folder) =>
  forbidImports(
    [`src/${folder}/**`],
    [fromAbove(folder), ...(GAME_NAMES.includes(folder) ? [NO_DEPENDENCIES] : [])],
  ),
);

// The book's core suits any project. The code between it and the games' modules suits any game.
const CORE = ['src/book/core/**', 'src/book/formatter.ts'];
const FOR_ANY_GAME = [
  'src/book/*.ts',
  'src/book/board/**',
  'src/book/games/*',
  'src/book/games/page/*',
];
const NAME_THE_GAMES = ['src/book/games/{modules.ts,moved-anchors.ts}'];

const bookRules = [
  forbidImports(CORE, [
    fromAbove('book'),
    {
      regex: `^\\..*/(${ANY_GAME}|games|board|protocol|notation|strategy|audit|compare)(/|\\.js$)|^(\\.\\./)+index\\.js$`,
      message: "The book's core knows no game.",
    },
  ]),
  {
    files: [...CORE, ...FOR_ANY_GAME].map((glob) => [glob, '**/*.{ts,tsx}']),
    ignores: NAME_THE_GAMES,
    rules: {
      'no-restricted-syntax': [
        'error',
        ...['Identifier[name', 'Literal[value', 'TemplateElement[value.raw', 'JSXText[value'].map(
          (node) => ({
            selector: `${node}=/\\b(${ANY_GAME})\\b/i]`,
            message: "Name no game here: put this in the game's module, or follow src/games.ts.",
          }),
        ),
      ],
    },
  },
];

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
  {
    // A starter's methods are empty, for the learner to fill in.
    files: ['examples/starters/**'],
    rules: {
      '@typescript-eslint/no-unused-vars': 'off',
      '@typescript-eslint/no-useless-constructor': 'off',
    },
  },
  layerRules,
  bookRules,
);
