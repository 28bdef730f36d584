// The names that `--fields` takes: those of docs/protocol.md, without the "[]".
import { closest, distance } from 'fastest-levenshtein';
import { GAME_NAMES, type GameName } from '../games.js';
import { InputError } from '../input-error.js';

const names = (text: string): string[] => text.trim().split(/\s+/);

export const FIELDS: Record<GameName, string[]> = {
  tennis: names(`
    call points games setsWon tieBreak score server servingPlayer receivingPlayer court changeEnds
    bigPoints winner`),
  bowling: names(`
    over turn winners frame ball pinsStanding standing players players.name players.total
    players.max players.handicap players.totalWithHandicap players.frames players.frames.marks
    players.frames.total players.frames.split players.frames.splitBalls`),
  uno: names(`
    turn hands top color drawPile discards winner winnerName direction dealer penalty points scores
    over winners legalMoves`),
};

/** Reads a list such as "call, players[].total, refused", of one game's fields or of any game's. */
export function parseFields(list: string, game?: GameName): string[] {
  const games = game ? [game] : GAME_NAMES;
  const known = [...games.flatMap((one) => FIELDS[one]), 'refused'];
  const fields = list.replaceAll('[]', '').match(/[^,\s]+/g) ?? [];
  const unknown = fields.find((field) => !known.includes(field));
  if (fields.length > 0 && unknown === undefined) return [...new Set(fields)];
  throw new InputError(
    [
      unknown === undefined
        ? '--fields: name at least one field.'
        : `--fields: there is no field "${unknown}"${game ? ` in ${game}` : ''}.${hint(unknown, known)}`,
      ...games.map((one) => `The fields of ${one}: ${FIELDS[one].join(', ')}.`),
      '"refused" stands for refusals.',
    ].join('\n'),
  );
}

function hint(unknown: string, known: string[]): string {
  const nearest = known.find((field) => field.endsWith(`.${unknown}`)) ?? closest(unknown, known);
  const isNear = nearest.endsWith(unknown) || distance(unknown, nearest) <= 2;
  return isNear ? ` Did you mean "${nearest}"?` : '';
}
