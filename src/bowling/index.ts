export const start = (): number[] => [];
export const play = (balls: number[], pins: number): number[] => [...balls, pins];

export function view(balls: number[]): object {
  let total = 0;
  const frames = Array.from({ length: 10 }, (_, index) => {
    const pins = balls.slice(2 * index, 2 * index + 2);
    if (pins.length === 2) total += pins[0] + pins[1];
    return {
      marks: pins.map((count) => count || '-').join(''),
      total: pins.length === 2 ? total : null,
    };
  });
  return { over: balls.length === 20, players: [{ frames, total }] };
}
