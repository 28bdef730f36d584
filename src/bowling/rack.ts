import { isSplit } from './split.js';
import { PINS, type Ball, type Rack, type State } from './state.js';

export const ALL_PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const FULL_RACK: Rack = { count: PINS, standing: ALL_PINS, fresh: true };

export function knockDown(state: State, pins: number, leave: Rack['standing'] = null): Ball {
  const { turn: player, frame, rack } = state;
  const split = rack.fresh && leave !== null && isSplit(leave);
  const standing = pins === 0 ? rack.standing : leave;
  const left =
    pins === rack.count ? FULL_RACK : { count: rack.count - pins, standing, fresh: false };
  return { player, frame, pins, mark: markFor(rack, pins), split, left };
}

/** All ten with a rack's first ball is a strike, and the rest with its second is a spare. */
function markFor(rack: Rack, pins: number): string {
  if (pins === rack.count) return rack.fresh ? 'X' : '/';
  return pins === 0 ? '-' : `${pins}`;
}
