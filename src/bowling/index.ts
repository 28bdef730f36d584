export const start = (): number => 0;
export const play = (balls: number): number => balls + 1;
export const view = (balls: number): { over: boolean } => ({ over: balls === 20 });
