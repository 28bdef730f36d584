/** A whole game so far. Nothing is remembered from one request to the next. */
export interface Request {
  game: string;
  options?: object;
  moves: unknown[];
  /** Uno only: the player whose view is wanted. */
  viewer?: number | null;
}

export interface Refusal {
  code: string;
  /** The index of the refused move, or null when the options were refused. */
  move: number | null;
  message?: string;
}

export type Reply =
  { state: object } | { refused: Refusal } | { unsupported: string } | { error: string };
