export { readPoints } from './tennis-points.js';
