import type { JSX } from 'preact';
import type { Saved } from './link.js';

/** What a board needs from each game. The rules stay with the model: any move may be refused. */
export interface Controls<View, Move> {
  title: string;
  names(saved: Saved): string[];
  describe(move: Move, names: string[]): string;
  Moves(props: { view: View; names: string[]; move: (move: unknown) => void }): JSX.Element;
  /** The form for a new game, and the game that it asks for. An empty form gives the usual one. */
  Fields(): JSX.Element;
  setUp(form: FormData): Pick<Saved, 'names' | 'options'>;
}

export function namesIn(form: FormData, field: string, fallback: string[]): string[] {
  const names = String(form.get(field) ?? '')
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  return names.length > 0 ? names : fallback;
}

export type Board = Controls<never, never>;
