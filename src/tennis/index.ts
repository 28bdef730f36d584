import { gameCall } from './call.js';
import { NIL, plusOne, type Side, type Tally } from './tally.js';

export const start = (): Tally => NIL;
export const play = (points: Tally, side: Side): Tally => plusOne(points, side);
export const view = (points: Tally): { call: string } => ({ call: gameCall(points) });
