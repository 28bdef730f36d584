import { readFileSync, statSync, type Stats } from 'node:fs';
import path from 'node:path';
import { watch } from 'chokidar';

/** Only source files count, or a program that writes a log would set itself off for ever. */
const SOURCE = new RegExp(
  `\\.(${`c cc cpp cxx h hpp cs fs vb java kt kts scala groovy clj cljs [cm]?[jt]s [jt]sx py rb php
    pl lua r jl go rs zig nim d swift m dart ex exs erl gleam hs ml elm lisp scm rkt pas sh ps1`
    .split(/\s+/)
    .join('|')})$`,
  'i',
);
const NOT_THEIRS =
  /^(\..*|node_modules|build|_build|dist|target|obj|out|reports|venv|__pycache__)$/;
const DEEPEST = 10;

/** An editor saves in several steps, and chokidar drops a change within 50 ms of the last. */
const SETTLING_MILLISECONDS = 60;

export interface Listener {
  /** `isNew` is false when each file holds what it held at its last save. */
  saved(isNew: boolean): void;
  failed(error: Error): void;
}

/** Watches the source files in a folder, and any file that the command names. */
export async function watchSaves(
  folder: string,
  command: string[],
  listener: Listener,
): Promise<() => Promise<void>> {
  const named = command.map((word) => path.resolve(folder, word)).filter(isFile);
  const isIgnored = (file: string, stats?: Stats): boolean =>
    file !== folder &&
    !named.includes(file) &&
    (NOT_THEIRS.test(path.basename(file)) || (stats?.isFile() === true && !SOURCE.test(file)));
  const watcher = watch([folder, ...named], {
    ignored: (file, stats) => isIgnored(path.resolve(file), stats),
    ignoreInitial: true,
    ignorePermissionErrors: true,
    depth: DEEPEST,
  });

  const contents = new Map<string, string | null>();
  const touched = new Set<string>();
  let settling: NodeJS.Timeout | undefined;
  const settle = (): void => {
    const isNew = [...touched].filter((file) => {
      const before = contents.get(file);
      return contents.set(file, contentOf(file)).get(file) !== before;
    });
    touched.clear();
    listener.saved(isNew.length > 0);
  };
  for (const event of ['add', 'change', 'unlink'] as const)
    watcher.on(event, (file) => {
      touched.add(file);
      clearTimeout(settling);
      settling = setTimeout(settle, SETTLING_MILLISECONDS);
    });
  watcher.on('error', (error) => listener.failed(error as Error));
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return () => watcher.close();
}

function isFile(file: string): boolean {
  try {
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function contentOf(file: string): string | null {
  try {
    return readFileSync(file, 'latin1');
  } catch {
    return null;
  }
}
