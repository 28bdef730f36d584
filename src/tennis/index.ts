const WORDS = ['love', 'fifteen', 'thirty', 'forty'];

export const start = (): number => 0;
export const play = (points: number): number => points + 1;
export const view = (points: number): { call: string } => ({ call: `${WORDS[points]}-love` });
