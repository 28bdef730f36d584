import { test } from 'node:test';
import { expect } from 'chai';
import { ESLint } from 'eslint';

const eslint = new ESLint();

async function complaints(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join();
}

test("the book's core may import nothing that knows a game", async () => {
  for (const file of [
    '../games/modules.js',
    '../index.js',
    '../../games.js',
    '../../protocol/a.js',
  ])
    expect(await complaints('src/book/core/a.ts', `import '${file}';`)).to.include('knows no game');
});

test('only a module, and the table of modules, may name a game', async () => {
  const code = "export const game = 'uno';";
  for (const file of ['core/parts/a.tsx', 'games/a.ts', 'board/a.ts'])
    expect(await complaints(`src/book/${file}`, code)).to.include('Name no game');
  for (const file of ['games/uno/a.ts', 'games/modules.ts'])
    expect(await complaints(`src/book/${file}`, code)).to.equal('');
});
