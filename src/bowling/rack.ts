import { isSplit } from './split.js';
import { PINS, refusal, type Rack, type State } from './state.js';

const ALL_PINS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const FULL_RACK: Rack = { count: PINS, standing: ALL_PINS, fresh: true };

/** The pins that fell, with how many of them fell illegally, or a scorer's circle for a split. */
interface Count {
  pins: number;
  illegal?: number;
  split?: boolean;
}

export type Delivery = number | 'foul' | Count | { standing: readonly number[] };

/** What one ball did: the pins that count, its mark on the sheet, and the rack it leaves. */
export interface Pinfall {
  readonly pins: number;
  readonly mark: string;
  readonly split: boolean;
  readonly left: Rack;
}

// The commonest results are made once: a strike, and each count that leaves some of a rack standing.
const STRIKE: Pinfall = { pins: PINS, mark: 'X', split: false, left: FULL_RACK };
const COUNTS = Array.from({ length: PINS + 1 }, (_, before) =>
  Array.from({ length: before }, (_, pins): Pinfall => ({
    pins,
    mark: `${pins}`,
    split: false,
    left: { count: before - pins, standing: null, fresh: false },
  })),
);

export function bowl(state: State, delivery: Delivery): Pinfall {
  if (delivery === 'foul') return { ...knockDown(state, 0), mark: 'F' };
  if (typeof delivery !== 'object' || delivery === null) return knockDown(state, delivery);
  if (!('standing' in delivery)) return count(state, delivery);
  const pinfall = leave(state, delivery.standing);
  const { pins, illegal, split } = delivery as Partial<Count>;
  if (typeof pins === 'number' && pins - (illegal ?? 0) !== pinfall.pins)
    throw refusal(
      'invalid-pins',
      `the count is ${pins}, but the leave makes it ${pinfall.pins}`,
      state,
    );
  if (split && !pinfall.split) throw refusal('not-a-split', 'that leave is no split', state);
  return pinfall;
}

function count(state: State, { pins, illegal = 0, split }: Count): Pinfall {
  checkCount(state, pins);
  checkCount(state, illegal);
  const pinfall = knockDown(state, pins - illegal);
  if (!split) return pinfall;
  if (!state.rack.fresh || pinfall.pins === 0 || pinfall.pins > PINS - 2) {
    throw refusal(
      'not-a-split',
      "a split needs a rack's first ball, the head pin down and two pins standing",
      state,
    );
  }
  return { ...pinfall, split: true };
}

function leave(state: State, given: readonly number[]): Pinfall {
  const standing = ALL_PINS.filter((pin) => Array.isArray(given) && given.includes(pin));
  if (!Array.isArray(given) || standing.length < given.length) {
    throw refusal(
      'invalid-pins',
      `${JSON.stringify(given)} is not a list of different pins from 1 to 10`,
      state,
    );
  }
  const before = state.rack.standing ?? ALL_PINS;
  if (standing.length > state.rack.count || standing.some((pin) => !before.includes(pin))) {
    throw refusal(
      'pin-already-down',
      `a fallen pin cannot stand again, so ${standing.join('-')} cannot be left`,
      state,
    );
  }
  return knockDown(state, state.rack.count - standing.length, standing);
}

function knockDown(state: State, pins: number, standing: Rack['standing'] = null): Pinfall {
  checkCount(state, pins);
  const { rack } = state;
  if (pins === rack.count)
    return rack.fresh ? STRIKE : { pins, mark: '/', split: false, left: FULL_RACK };
  if (pins === 0)
    return {
      pins,
      mark: '-',
      split: false,
      left: { count: rack.count, standing: rack.standing, fresh: false },
    };
  if (standing === null) return COUNTS[rack.count][pins];
  const split = rack.fresh && isSplit(standing);
  return { pins, mark: `${pins}`, split, left: { count: standing.length, standing, fresh: false } };
}

function checkCount(state: State, pins: number): void {
  if (!Number.isInteger(pins) || pins < 0)
    throw refusal('invalid-pins', `${JSON.stringify(pins)} is not a count of pins`, state);
  if (pins > state.rack.count)
    throw refusal(
      'too-many-pins',
      `${pins} pins cannot fall with ${state.rack.count} standing`,
      state,
    );
}
