export { readPoints } from './tennis-points.js';
export { readMarks } from './bowling-marks.js';
export { writeMarks } from './bowling-sheet.js';
