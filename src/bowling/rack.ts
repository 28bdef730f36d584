import { isSplit } from './split.js';
import { PINS, type Rack } from './state.js';

export const ALL_PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const FULL_RACK: Rack = { count: PINS, standing: ALL_PINS, fresh: true };

/** What one ball did: the pins that count, its mark on the sheet, and the rack it leaves. */
export interface Pinfall {
  readonly pins: number;
  readonly mark: string;
  readonly split: boolean;
  readonly left: Rack;
}

export function knockDown(rack: Rack, pins: number, leave: Rack['standing'] = null): Pinfall {
  // All ten with a rack's first ball is a strike, and the rest with its second is a spare.
  if (pins === rack.count)
    return { pins, mark: rack.fresh ? 'X' : '/', split: false, left: FULL_RACK };
  const standing = pins === 0 ? rack.standing : leave;
  return {
    pins,
    mark: pins === 0 ? '-' : `${pins}`,
    split: rack.fresh && leave !== null && isSplit(leave),
    left: { count: rack.count - pins, standing, fresh: false },
  };
}
