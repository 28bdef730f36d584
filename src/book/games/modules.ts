import { GAME_NAMES, type GameName } from '../../games.js';
import { bowling } from './bowling/index.js';
import type { GameModule } from './module.js';
import { tennis } from './tennis/index.js';
import { uno } from './uno/index.js';

export const MODULES: Record<GameName, GameModule> = { tennis, bowling, uno };

export const BOARDS = Object.fromEntries(GAME_NAMES.map((name) => [name, MODULES[name].board]));
