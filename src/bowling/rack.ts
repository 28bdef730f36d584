import { PINS, refusal, type Rack, type State } from './state.js';

export const FULL_RACK: Rack = { count: PINS, fresh: true };

/** What one ball did: the pins that count, its mark on the sheet, and the rack it leaves. */
export interface Pinfall {
  readonly pins: number;
  readonly mark: string;
  readonly left: Rack;
}

export function knockDown(state: State, pins: number): Pinfall {
  const { rack } = state;
  if (!Number.isInteger(pins) || pins < 0)
    throw refusal('invalid-pins', `${JSON.stringify(pins)} is not a count of pins`, state);
  if (pins > rack.count)
    throw refusal('too-many-pins', `${pins} pins cannot fall with ${rack.count} standing`, state);
  if (pins === rack.count) return { pins, mark: rack.fresh ? 'X' : '/', left: FULL_RACK };
  return {
    pins,
    mark: pins === 0 ? '-' : String(pins),
    left: { count: rack.count - pins, fresh: false },
  };
}
