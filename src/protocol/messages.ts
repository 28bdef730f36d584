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

/** What a step attaches to the run. The book draws its pictures from these alone. */
export interface Exchange {
  /** Who is playing, in the order that the game numbers them. */
  names: string[];
  request: Request;
  reply: Reply;
}
