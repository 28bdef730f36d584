// A book's script and stylesheet. An edition called NAME keeps them in src/book/NAME/.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { CODE, EXTENSION, PACKAGE } from '../../package-paths.js';

export interface Assets {
  script: string;
  style: string;
}

export const builtAssets = (edition: string): string =>
  path.join(CODE, 'src/book', edition, 'assets.json');

/** The build has bundled them. A run from the sources has no build, and bundles them now. */
export async function assetsOf(edition: string): Promise<Assets> {
  if (EXTENSION === '.ts') return bundleAssets(edition);
  return JSON.parse(await readFile(builtAssets(edition), 'utf8'));
}

export async function bundleAssets(edition: string): Promise<Assets> {
  const { build } = await import('esbuild');
  const bundle = async (entry: string): Promise<string> => {
    const entryPoints = [path.join(PACKAGE, 'src/book', edition, entry)];
    const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, write: false });
    return outputFiles[0].text;
  };
  return { script: await bundle('page/main.ts'), style: await bundle('styles/index.css') };
}
