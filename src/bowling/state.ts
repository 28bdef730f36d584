import { RuleError } from '../rule-error.js';
import type { Setup } from './setup.js';

export const FRAMES = 10;
export const PINS = 10;

/** A ball as it goes on the sheet. Each links to the one before, so a new state copies none. */
export interface Ball {
  readonly player: number;
  readonly frame: number;
  /** Its place in that frame, from 1. */
  readonly place: number;
  readonly pins: number;
  readonly mark: string;
  readonly split: boolean;
  readonly previous: Ball | null;
}

export interface Rack {
  /** How many pins stand. */
  readonly count: number;
  /** Which they are; null after a ball that was given only as a count. */
  readonly standing: readonly number[] | null;
  /** No ball has been bowled at it yet. */
  readonly fresh: boolean;
}

export interface State {
  readonly setup: Setup;
  readonly last: Ball | null;
  /** Who bowls next; null when the game is over. */
  readonly turn: number | null;
  /** The next ball's frame, and its place in that frame, both from 1. */
  readonly frame: number;
  readonly ball: number;
  readonly rack: Rack;
}

/** The refusal of the next ball, naming its frame and its place in it. */
export function refusal(code: string, reason: string, { frame, ball }: State): RuleError {
  return new RuleError(code, `frame ${frame}, ball ${ball}: ${reason}`, { frame, ball });
}
