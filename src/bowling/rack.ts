import { RuleError } from '../rule-error.js';
import { PINS, type Rack } from './state.js';

export const FULL_RACK: Rack = { count: PINS, fresh: true };

/** What one ball did: the pins that count, its mark on the sheet, and the rack it leaves. */
export interface Pinfall {
  readonly pins: number;
  readonly mark: string;
  readonly left: Rack;
}

export function knockDown(rack: Rack, pins: number): Pinfall {
  if (!Number.isInteger(pins) || pins < 0)
    throw new RuleError('invalid-pins', `${JSON.stringify(pins)} is not a count of pins`);
  if (pins > rack.count)
    throw new RuleError('too-many-pins', `${pins} pins cannot fall with ${rack.count} standing`);
  if (pins === rack.count) return { pins, mark: rack.fresh ? 'X' : '/', left: FULL_RACK };
  return {
    pins,
    mark: pins === 0 ? '-' : String(pins),
    left: { count: rack.count - pins, fresh: false },
  };
}
