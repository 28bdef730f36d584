import { play, start, view } from '../../src/bowling/index.js';

/** Every way to bowl the next frame from this state, found by asking the model what it accepts. */
export function waysToBowlFrame(state, frame = state.frame) {
  if (state.turn === null || state.frame > frame) return [state];
  return Array.from({ length: 11 }, (_, pins) => pins).flatMap((pins) => {
    try {
      return waysToBowlFrame(play(state, pins), frame);
    } catch (error) {
      if (error.code !== 'too-many-pins') throw error;
      return [];
    }
  });
}

/**
 * How many games end on each score. Between frames, games that await the same bonuses have the
 * same future, so one state stands for all of them, with a count for each highest possible score.
 */
export function gamesPerScore() {
  let groups = [{ state: start(), counts: new Map([[300, 1n]]) }];
  for (let frame = 1; frame <= 10; frame++) {
    const merged = new Map();
    for (const { state, counts } of groups) {
      const before = view(state).players[0].max;
      for (const next of waysToBowlFrame(state)) {
        const { frames, max } = view(next).players[0];
        const awaited = frames
          .filter((box) => box.total === null)
          .map((box) => box.marks.slice(-1))
          .join('');
        if (!merged.has(awaited)) merged.set(awaited, { state: next, counts: new Map() });
        const into = merged.get(awaited).counts;
        for (const [best, games] of counts) {
          const lowered = best - (before - max);
          into.set(lowered, (into.get(lowered) ?? 0n) + games);
        }
      }
    }
    groups = [...merged.values()];
  }
  return groups[0].counts;
}
