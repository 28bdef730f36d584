import { PINS, refusal, type Rack, type State } from './state.js';

export const FULL_RACK: Rack = { count: PINS, fresh: true };

/** The pins that fell, with how many of them fell illegally. */
interface Count {
  pins: number;
  illegal?: number;
}

export type Delivery = number | 'foul' | Count;

/** What one ball did: the pins that count, its mark on the sheet, and the rack it leaves. */
export interface Pinfall {
  readonly pins: number;
  readonly mark: string;
  readonly left: Rack;
}

export function bowl(state: State, delivery: Delivery): Pinfall {
  if (delivery === 'foul') return { ...knockDown(state, 0), mark: 'F' };
  if (!('pins' in Object(delivery))) return knockDown(state, delivery as number);
  const { pins, illegal = 0 } = delivery as Count;
  checkCount(state, pins);
  checkCount(state, illegal);
  return knockDown(state, pins - illegal);
}

function knockDown(state: State, pins: number): Pinfall {
  checkCount(state, pins);
  const { rack } = state;
  if (pins === rack.count) return { pins, mark: rack.fresh ? 'X' : '/', left: FULL_RACK };
  return {
    pins,
    mark: pins === 0 ? '-' : String(pins),
    left: { count: rack.count - pins, fresh: false },
  };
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
