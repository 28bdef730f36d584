const WORDS = ['love', 'fifteen', 'thirty', 'forty'];

type Points = readonly [number, number];

export const start = (): Points => [0, 0];
export const play = ([server, receiver]: Points, side: 1 | 2): Points =>
  side === 1 ? [server + 1, receiver] : [server, receiver + 1];
export const view = ([server, receiver]: Points): { call: string } => ({
  call: `${WORDS[server]}-${WORDS[receiver]}`,
});
