// The book's contents, put together from Cucumber's messages.
import path from 'node:path';
import type * as messages from '@cucumber/messages';
import { Query } from '@cucumber/query';
import { glossaryOf, type Glossary } from './glossary.js';
import { NOT_RUN, resultsIn, STATUSES, type Result, type Status } from './results.js';
import { sourcesIn, type Source } from './sources.js';

export const PARTS = {
  tennis: 'Tennis',
  bowling: 'Ten-pin bowling',
  uno: 'Uno',
  commands: 'The commands',
  yours: 'Your own examples',
};
export type Part = keyof typeof PARTS;

interface Titled {
  /** The anchor: made from titles, so that it is the same in every run. */
  id: string;
  title: string;
  /** Markdown. */
  prose: string;
}

export interface Row {
  cells: string[];
  line: number;
  /** Its own, and those of all that it belongs to. */
  tags: string[];
  result: Result;
}

export interface Example extends Titled {
  steps: readonly messages.Step[];
  /** An outline's tables. A plain example has none. */
  tables: { title: string; header: string[]; rows: Row[] }[];
  /** Every run of it: an outline's rows, or one row with no cells. */
  rows: Row[];
}

export interface Section extends Titled {
  background: readonly messages.Step[];
  examples: Example[];
}

export interface Rule extends Section {
  sources: Source[];
}

export interface Chapter extends Section {
  part: Part;
  kata: boolean;
  file: string;
  rules: Rule[];
}

export interface Book {
  chapters: Chapter[];
  syntaxErrors: { file: string; message: string }[];
  glossary: Glossary;
  started: Date;
}

/** One run of an example, with all that it belongs to. */
export interface Run extends Row {
  chapter: Chapter;
  section: Section;
  example: Example;
}

/** `fileName` turns the path that Cucumber knows a file by into the one to show. */
export function readBook(
  envelopes: readonly messages.Envelope[],
  fileName = (uri: string): string => uri,
): Book {
  const query = new Query();
  for (const envelope of envelopes) query.update(envelope);
  const reader = new Reader(resultsIn(query), query);
  const order = Object.keys(PARTS);
  const chapters = envelopes
    .flatMap(({ gherkinDocument: document }) =>
      document?.feature ? reader.chapter(document.feature, document.uri ?? '', fileName) : [],
    )
    .sort((a, b) => order.indexOf(a.part) - order.indexOf(b.part));
  const seconds = query.findTestRunStarted()?.timestamp.seconds;
  return {
    chapters,
    syntaxErrors: envelopes.flatMap(({ parseError: error }) =>
      error ? { file: fileName(error.source.uri ?? ''), message: error.message } : [],
    ),
    glossary: glossaryOf(query, envelopes),
    started: seconds ? new Date(seconds * 1000) : new Date(),
  };
}

export function runsIn(chapters: readonly Chapter[]): Run[] {
  return chapters.flatMap((chapter) =>
    [chapter, ...chapter.rules].flatMap((section) =>
      section.examples.flatMap((example) =>
        example.rows.map((row) => ({ ...row, chapter, section, example })),
      ),
    ),
  );
}

/** "520 passed, 2 failed, 1 skipped". */
export function tally(runs: readonly Run[]): string {
  const count = (status: Status): number =>
    runs.filter(({ result }) => result.status === status).length;
  return STATUSES.filter((status) => status === 'passed' || count(status) > 0)
    .map((status) => `${count(status)} ${status}`)
    .join(', ');
}

class Reader {
  private readonly results: Map<string | undefined, Result>;
  private readonly anchors = new Set<string>();

  private readonly tags: Map<string | undefined, string[]>;

  constructor(results: Map<string | undefined, Result>, query: Query) {
    this.results = results;
    this.tags = new Map(
      query
        .findAllPickles()
        .map(({ astNodeIds, tags }) => [astNodeIds.at(-1), tags.map(({ name }) => name)]),
    );
  }

  chapter(feature: messages.Feature, uri: string, fileName: (uri: string) => string): Chapter {
    const [top, folder] = uri.split(path.sep);
    const part = top === 'features' && Object.hasOwn(PARTS, folder) ? (folder as Part) : 'yours';
    const kata = feature.tags.some((tag) => tag.name === '@kata');
    const section = this.section(feature, part);
    const rules = feature.children.flatMap(({ rule }) =>
      rule
        ? { ...this.section(rule, part), sources: sourcesIn(rule.tags.map((tag) => tag.name)) }
        : [],
    );
    return { ...section, part, kata, file: fileName(uri), rules };
  }

  private section(node: messages.Feature | messages.Rule, part: Part): Section {
    const titled = this.titled(node, part);
    return {
      ...titled,
      background: node.children.flatMap(({ background }) => background?.steps ?? []),
      examples: node.children.flatMap(({ scenario }) =>
        scenario ? this.example(scenario, titled.id) : [],
      ),
    };
  }

  private example(scenario: messages.Scenario, parent: string): Example {
    const tables = scenario.examples.map(({ name, tableHeader, tableBody }) => ({
      title: name,
      header: tableHeader?.cells.map((cell) => cell.value) ?? [],
      rows: tableBody.map((row) =>
        this.row(
          row,
          row.cells.map((cell) => cell.value),
        ),
      ),
    }));
    const rows =
      tables.length > 0 ? tables.flatMap((table) => table.rows) : [this.row(scenario, [])];
    return { ...this.titled(scenario, parent), steps: scenario.steps, tables, rows };
  }

  private row({ id, location }: { id: string; location: messages.Location }, cells: string[]): Row {
    return {
      cells,
      line: location.line,
      tags: this.tags.get(id) ?? [],
      result: this.results.get(id) ?? NOT_RUN,
    };
  }

  private titled(
    { name, description }: { name: string; description: string },
    parent: string,
  ): Titled {
    const words = name
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? ['untitled'];
    const base = `${parent}/${words.slice(0, 12).join('-')}`;
    let id = base;
    for (let copy = 2; this.anchors.has(id); copy++) id = `${base}-${copy}`;
    this.anchors.add(id);
    const indent = /^ */.exec(description)?.[0].length;
    return {
      id,
      title: name || 'Untitled',
      prose: description.replace(new RegExp(`^ {0,${indent}}`, 'gm'), ''),
    };
  }
}
