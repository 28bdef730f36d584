export const start = (): object => ({});
export const play = (state: object): object => state;
export const view = (): object => ({});
