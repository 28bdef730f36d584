// What `rulebook kata` shows of a verdict, and what gives way when it does not all fit.
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Comparison } from '../../compare/index.js';
import type { Red, Verdict } from '../../kata/attempt.js';
import type { Obstacle } from '../../kata/build.js';
import type { Course } from '../../kata/course.js';
import type { News } from '../../kata/progress.js';
import { PACKAGE } from '../../package-paths.js';
import { logLines } from '../../protocol/logs.js';
import type { Request } from '../../protocol/messages.js';
import { counted } from '../io.js';
import { adviceLines } from './advice.js';
import { expectedAndGot, stepLines } from './example.js';
import { clipped, fitted, keepEnds, Passage, wrapped, type Cut, type Page } from './page.js';

export interface Setting {
  course: Course;
  isStarter: boolean;
  page: Page;
  watching?: { news: News | null };
}

/** What stands between the green Rules and the advice, and its cuts before and after theirs. */
interface Body {
  passages: Passage[];
  firstCuts?: Cut[];
  lastCuts?: Cut[];
}

const PROTOCOL_PAGE = path.join(PACKAGE, 'docs', 'protocol.md');
const REMEMBERS =
  'Asked again, it fails an example that it passed. Does a static, class or global variable carry something over from one game to the next?';

export function screenOf(verdict: Verdict, setting: Setting): string[] {
  const { course, page, watching } = setting;
  const total = course.rules.length;
  const green = { blocked: 0, red: Object(verdict).green, green: total, compared: total }[
    verdict.kind
  ];
  const name = course.isKata ? `The ${course.game} kata` : `All of ${course.game}`;
  const count = verdict.kind === 'blocked' ? '' : `: ${green} of ${total} Rules green`;
  const heading = new Passage([`${name}${count}.${watching ? ' Watching; Ctrl-C stops.' : ''}`]);
  const greens = greenRules(green, setting);
  const advice = new Passage(watching?.news ? adviceLines(watching.news, course) : []);
  const gap = new Passage(advice.room > 0 ? [''] : []);
  const { passages, firstCuts = [], lastCuts = [] } = bodyOf(verdict, setting);
  return fitted(
    [heading, greens, ...passages, gap, advice],
    [...firstCuts, [greens, 1], [gap, 0], ...lastCuts],
    page,
  );
}

function greenRules(green: number, { course, page }: Setting): Passage {
  const lines = course.rules
    .slice(0, green)
    .map(({ title }, index) => clipped(`✓ ${index + 1}. ${title}`, page.columns));
  return new Passage(lines, (all, room) => {
    const earlier = all.length - room + 1;
    return [`✓ Rules 1 to ${earlier}`, ...all.slice(earlier)];
  });
}

function bodyOf(verdict: Verdict, setting: Setting): Body {
  switch (verdict.kind) {
    case 'blocked':
      return obstacleBody(verdict);
    case 'red':
      return redBody(verdict, setting);
    case 'green':
      return { passages: [new Passage(['', 'Comparing seeded games with the rules...'])] };
    case 'compared':
      return comparedBody(verdict.comparison, verdict.logs, setting);
  }
}

function obstacleBody({ headline, output }: Obstacle): Body {
  // A compiler's first error matters most, and Python names its error last.
  const given = new Passage(outputLines(output), (lines, room) => keepEnds(lines, room, 4));
  return { passages: [new Passage([`✗ ${headline}`, '']), given], lastCuts: [[given, 1]] };
}

function redBody(red: Red, setting: Setting): Body {
  const { course, page } = setting;
  const rule = course.rules[red.green];
  const title = new Passage([`✗ ${red.green + 1}. ${rule.title}`]);
  const [preface, prose] = [rule.preface, rule.prose].map(
    (text) => new Passage(wrapped('  ', plain(text), page.width)),
  );
  const place = `${rule.examples.indexOf(red.example) + 1} of ${rule.examples.length}`;
  const example = [`  Example ${place}: ${red.example.title}`, ...stepLines(red.example.steps)];
  const faults = [expectedAndGot(red), ...(red.remembers ? [REMEMBERS] : [])];
  const failure = failureBody(example, faults, red.request, red.logs, setting);
  return {
    passages: [title, preface, prose, ...failure.passages],
    firstCuts: failure.firstCuts,
    lastCuts: [...failure.middleCuts, [preface, 0], [prose, 2], ...failure.lastCuts, [prose, 0]],
  };
}

function comparedBody(comparison: Comparison, logs: string, setting: Setting): Body {
  const { finding, games, positions } = comparison;
  const { course, page } = setting;
  const command = course.isKata ? 'compare --kata' : 'compare';
  if (finding) {
    const title = new Passage([`✗ Every example passes, but ${command} found a difference.`]);
    const example = finding.example.trimEnd().split('\n');
    const failure = failureBody(example, finding.faults, finding.request, logs, setting);
    return {
      passages: [title, ...failure.passages],
      firstCuts: failure.firstCuts,
      lastCuts: [...failure.middleCuts, ...failure.lastCuts],
    };
  }
  const extent = `${counted(games, 'game')} and ${counted(positions, 'position')}`;
  const next = course.isKata
    ? [
        ...wrapped(
          '',
          `The kata is done. Add --all to go on through the other chapters of ${course.game}. Their options, moves and fields are in:`,
          page.width,
        ),
        `  ${PROTOCOL_PAGE}`,
      ]
    : [`Your program plays all of ${course.game}.`];
  return {
    passages: [new Passage([`✓ ${command} found no difference in ${extent}.`, '', ...next])],
  };
}

function failureBody(
  exampleLines: string[],
  faults: string[],
  sent: Request,
  logs: string,
  { isStarter, course, page }: Setting,
): Required<Body> & { middleCuts: Cut[] } {
  const [above, below] = [new Passage(['']), new Passage([''])];
  const example = new Passage(exampleLines, keepEnds);
  const fault = new Passage(faults.flatMap((one) => wrapped('  ', clipped(one, 1000), page.width)));
  const request = new Passage([`  request: ${JSON.stringify(sent)}`]);
  const printed = new Passage(
    logs.trim() ? outputLines(logs).map((line) => `  printed: ${line}`) : [],
    keepEnds,
  );
  // In a starter's kata the plumbing reads the request, and the steps say the same.
  const needsRequest = !isStarter || !course.isKata;
  return {
    passages: [above, example, below, fault, request, printed],
    firstCuts: [
      [request, needsRequest ? 1 : 0],
      [printed, 8],
    ],
    middleCuts: [
      [above, 0],
      [below, 0],
      [printed, 3],
      [request, 0],
    ],
    lastCuts: [
      [fault, 3],
      [example, 5],
      [printed, 0],
      [fault, 1],
      [example, 1],
    ],
  };
}

const outputLines = (output: string): string[] => logLines(stripVTControlCharacters(output));

/** Markdown as it would be read. */
const plain = (prose: string): string =>
  prose.replaceAll('**', '').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
