import { isMap, isNode, isScalar, isSeq } from 'yaml';
import { isRecord } from '../core/collections';
import type { Format } from '../core/format';
import { fold } from '../core/names';
import type { Path, Problems } from '../core/problems';
import { AT_KEY, BadInput, dotted, IGNORE_PROBLEMS, messageText, type Problem } from '../core/problems';
import { ProblemList } from './problem-list';
import { conform, fixedWord } from './yaml/conform';
import { keyText, type Parsed, parse } from './yaml/parse';
import { cleanText, separatorIn, type TextProblem, type TextRange, wrappingIn } from './yaml/text';
import { findTruncations } from './yaml/truncation';
import { validate } from './yaml/validate';

/** The newest file format that this release reads. */
export const FORMAT = 3;

/** One input file. It gives its data, and turns a path within that data into a place in the text. */
export class Source {
  readonly text: string;
  private parsedOnce?: Parsed;
  private readOnce?: { format: Format<unknown>; data: unknown };

  /** `name` is what messages call the file. `content` is YAML, or data from a program. */
  constructor(
    readonly name: string,
    content: string | object,
  ) {
    this.text = typeof content === 'string' ? cleanText(content) : '';
    if (typeof content !== 'string') this.parsedOnce = { data: content, textProblems: [], readable: true };
  }

  private get parsed(): Parsed {
    this.parsedOnce ??= parse(this.text);
    return this.parsedOnce;
  }

  /** It holds only comments, or nothing. */
  get isEmpty(): boolean {
    return this.parsed.readable && this.parsed.data === null;
  }

  /** A top-level value as typed, before any schema is known. */
  peek(key: string): string | undefined {
    const { data, readable, textProblems } = this.parsed;
    if (!readable) this.refuseText(textProblems);
    if (!isRecord(data)) return undefined;
    const typed = fixedWord(key, Object.keys(data));
    const value = typed && conform(data[typed], { type: 'string' }, [], IGNORE_PROBLEMS);
    return typeof value === 'string' ? value : undefined;
  }

  /** The file's data in the schema's form, whether or not it is valid. */
  conformed(format: Format<unknown>, problems: Problems): unknown {
    const version = Number(this.peek('format'));
    if (version > FORMAT) {
      this.refuse(['format'], `This file has format ${version}, and this coin reads up to ${FORMAT}. Upgrade coin.`);
    }
    return conform(this.parsed.data, format.schema, [], problems);
  }

  read<File>(format: Format<File>): File {
    if (this.readOnce?.format === format) return this.readOnce.data as File;
    const allProblems = new ProblemList();
    const problems = this.problems(allProblems);
    const data = this.conformed(format, problems);
    for (const problem of this.parsed.textProblems) allProblems.add(() => this.at(problem));
    if (validate(data, format, problems) && allProblems.count === 0) {
      this.readOnce = { format, data };
      return data;
    }
    if (this.isEmpty) this.refuse([], 'This file is empty. Fill it in, or restore it.');
    this.refuseWrapping();
    return allProblems.refuse();
  }

  /** Each comment's text, by its line. */
  comments(): Map<number, string> {
    const comments = new Map<number, string>();
    let [line, counted] = [1, 0];
    for (const [start, end] of this.parsed.comments ?? []) {
      for (; counted < start; counted++) if (this.text[counted] === '\n') line++;
      comments.set(line, this.text.slice(start + 1, end));
    }
    return comments;
  }

  /**
   * Finds text that is cut off by a "#" or an unusual line separator. `read` accepts it, since stored turns were read
   * that way.
   */
  truncations(format: Format<unknown>): Problem[] {
    const { root, comments = [] } = this.parsed;
    const followsText = ([start]: TextRange): boolean =>
      /\S/.test(this.text.slice(this.text.lastIndexOf('\n', start) + 1, start));
    const cuts = comments.some(followsText) ? findTruncations(this.text, root, format.schema) : [];
    return [...cuts, separatorIn(this.text)].flatMap((cut) => (cut ? this.at(cut) : []));
  }

  problems(allProblems: ProblemList): Problems {
    return {
      add: (path, message) => allProblems.add(() => this.locate(path, messageText(message))),
    };
  }

  refuse(path: Path, message: string): never {
    throw new BadInput([this.locate(path, message)]);
  }

  locate(path: Path, message: string): Problem {
    if (!this.parsed.root) return this.isEmpty ? this.at({ offset: 0, message }) : this.unplaced(path, message);
    let node: unknown = this.parsed.root;
    let offset = this.parsed.root.range[0];
    for (const [index, part] of path.entries()) {
      if (part === AT_KEY) break;
      if (isSeq(node)) node = node.items[typeof part === 'number' ? part : 0];
      else if (typeof part === 'number' && isScalar(node)) offset += this.offsetOfPiece(offset, part);
      if (typeof part === 'number') {
        if (isNode(node) && node.range) offset = Math.max(offset, node.range[0]);
        continue;
      }
      if (!isMap(node)) break;
      const keys = node.items.map((item) => keyText(item.key));
      const pair =
        node.items[keys.indexOf(fixedWord(part, keys) ?? keys.find((key) => fold(key) === fold(part)) ?? '')];
      if (!pair) break;
      node = pair.value;
      const aboutKey = path[index + 1] === AT_KEY;
      const target = isScalar(node) && node.value && !aboutKey ? node : pair.key;
      if (isNode(target) && target.range) offset = target.range[0];
    }
    return this.at({ offset, message });
  }

  /** Where the item at `index` starts within "a, b, c". */
  private offsetOfPiece(start: number, index: number): number {
    const [line] = this.text.slice(start).split('\n', 1);
    const comma = [...line.matchAll(/, *(?=[^ ])/g)][index - 1];
    return comma ? comma.index + comma[0].length : 0;
  }

  private unplaced(path: Path, message: string): Problem {
    return { file: this.name, message: path.length > 0 ? `${dotted(path)}: ${message}` : message };
  }

  private at({ offset, message }: TextProblem): Problem {
    const before = this.text.slice(0, offset).split('\n');
    const column = before[before.length - 1].length + 1;
    const excerpt = this.text.slice(offset - column + 1).split('\n', 1)[0];
    return { file: this.name, line: before.length, column, excerpt, message };
  }

  private refuseWrapping(): void {
    const wrapping = wrappingIn(this.text);
    if (wrapping) throw new BadInput([this.at(wrapping)]);
  }

  private refuseText(textProblems: readonly TextProblem[]): never {
    this.refuseWrapping();
    const allProblems = new ProblemList();
    for (const problem of textProblems) allProblems.add(() => this.at(problem));
    return allProblems.refuse();
  }
}
