const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const chores = new Set<() => unknown>();

/** Has this done before Ctrl-C or the like ends our process. Gives a function that calls it off. */
export function beforeInterruption(chore: () => unknown): () => void {
  if (chores.size === 0) for (const signal of SIGNALS) process.on(signal, interrupt);
  chores.add(chore);
  return () => {
    chores.delete(chore);
    if (chores.size === 0) stopListening();
  };
}

async function interrupt(signal: NodeJS.Signals): Promise<void> {
  await Promise.allSettled([...chores].map(async (chore) => chore()));
  stopListening();
  process.kill(process.pid, signal);
}

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, interrupt);
}
