import { Composer, CST, isAlias, isScalar, isSeq, Lexer, type ParsedNode, Parser, type YAMLError } from 'yaml';
import { record } from '../../core/collections';
import { quoted } from '../../core/words';
import { damageIn, garbledIn, type TextProblem, type TextRange, withinCurlyQuotes } from './text';

const DEEPEST = 64;
const MOST_ALIASED_VALUES = 20_000;
const MOST_ALIASED_LETTERS = 1_000_000;
const TOO_DEEP = `This is nested more than ${DEEPEST} levels deep, which is the limit. Check the brackets and indents.`;

/** Text in quotes, which a comma does not split into a list. */
export class Quoted {
  constructor(readonly text: string) {}
}

export interface Parsed {
  root?: ParsedNode;
  /** Records, lists, text and `null` for an empty value. Only a schema says which text is a number. */
  data: unknown;
  textProblems: TextProblem[];
  /** Where each comment starts and ends. */
  comments?: TextRange[];
  /** The problems leave the rest of `data` worth checking. */
  readable: boolean;
}

class LimitReached extends Error {
  constructor(readonly problem: TextProblem) {
    super(problem.message);
  }
}

/** Stops at the depth limit, because the library composes by recursion. */
function tokens(text: string, comments: TextRange[]): CST.Token[] {
  const parser = new Parser();
  const found: CST.Token[] = [];
  let previous = '';
  for (const lexeme of new Lexer().lex(text)) {
    // The token after a scalar marker is the scalar's text, whatever it starts with.
    if (lexeme.startsWith('#') && previous !== CST.SCALAR)
      comments.push([parser.offset, parser.offset + lexeme.length]);
    previous = lexeme;
    for (const token of parser.next(lexeme)) found.push(token);
    if (parser.stack.length > DEEPEST + 2) throw new LimitReached({ offset: parser.offset - 1, message: TOO_DEEP });
  }
  return [...found, ...parser.end()];
}

const MERGE = '"<<" is a YAML merge key, which coin does not follow. Write out the keys that it would bring in.';
const RUNS_ON =
  'This line goes on within brackets or quotes that an earlier line opened. Indent it further than the key that they belong to, or join the lines.';
const INDENT = 'The indent of this line does not fit the lines around it. Line it up with the ones it belongs with.';
const COLON = 'There is a second colon, or a wrong indent, here. Put each key on its own line, or the text in quotes.';
const SYNTAX: Readonly<Record<string, string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. Use spaces.',
  BAD_INDENT: INDENT,
  BLOCK_AS_IMPLICIT_KEY: COLON,
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon after its key, or a "- " before it. Check its indent too.',
  BAD_SCALAR_START: 'A value cannot start with this mark. Put the value in quotes.',
  BAD_DQ_ESCAPE: 'A backslash has a special meaning in double quotes. Use single quotes.',
};

function isClosedLater(text: string, opened: number, closer: string): boolean {
  if (text[opened] === closer) return text.slice(opened + 1).split(closer).length % 2 === 0;
  let depth = 0;
  for (const mark of text.slice(opened)) {
    depth += Number(mark === text[opened]) - Number(mark === closer);
    if (depth === 0) return true;
  }
  return false;
}

function syntaxProblem(error: YAMLError, text: string): TextProblem {
  const offset = error.pos[0];
  const closer = /(?:end with a|Missing closing) ([\]}"'])/.exec(error.message)?.[1];
  if (closer) {
    const opened = text.lastIndexOf({ ']': '[', '}': '{' }[closer] ?? closer, offset - 1);
    if (opened >= 0 && isClosedLater(text, opened, closer))
      return { offset: offset + text.slice(offset).search(/\S|$/), message: RUNS_ON };
    return { offset: opened < 0 ? offset : opened, message: `This is never closed. Add the ${closer} that ends it.` };
  }
  if (/followed by map values/.test(error.message)) return { offset, message: SYNTAX.MULTILINE_IMPLICIT_KEY };
  const general = `This cannot be read as YAML (${error.message}). Check the colons, commas, brackets and indent.`;
  return { offset, message: SYNTAX[error.code] ?? general };
}

export function keyText(key: unknown): string {
  const text = isScalar(key) ? String(key.value ?? '') : '';
  return (isScalar(key) && key.type === 'PLAIN' ? withinCurlyQuotes(text) : undefined) ?? text;
}

function plainData(root: ParsedNode, textProblems: TextProblem[]): unknown {
  const anchors = new Map<string, ParsedNode>();
  let aliasedValues = 0;
  let aliasedLetters = 0;

  /** `alias` is the offset of the alias being expanded, if one is. */
  function convert(node: ParsedNode | null, depth: number, alias?: number): unknown {
    if (!node) return null;
    const offset = alias ?? node.range[0];
    if (alias !== undefined) {
      if (isScalar(node)) aliasedLetters += node.range[1] - node.range[0];
      if (++aliasedValues > MOST_ALIASED_VALUES || aliasedLetters > MOST_ALIASED_LETTERS || depth >= DEEPEST) {
        const message =
          'The aliases (*name) of this file expand beyond the limit, or without end. Write the values out.';
        throw new LimitReached({ offset, message });
      }
    }
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target)
        textProblems.push({ offset, message: 'A value that starts with "*" is an alias. Put it in quotes.' });
      return convert(target ?? null, depth, offset);
    }
    if (node.anchor && alias === undefined) anchors.set(node.anchor, node);
    if (node.tag && !node.tag.startsWith('tag:yaml.org')) {
      textProblems.push({ offset, message: 'A value that starts with "!" is a YAML tag. Put it in quotes.' });
    }
    if (isScalar(node)) {
      const text = String(node.value ?? '');
      if (node.type !== 'PLAIN') return new Quoted(text);
      if (text === '' || text === '~') return null;
      const inner = withinCurlyQuotes(text);
      return inner === undefined ? text : new Quoted(inner);
    }
    if (depth >= DEEPEST) throw new LimitReached({ offset, message: TOO_DEEP });
    if (isSeq(node)) return node.items.map((item) => convert(item as ParsedNode, depth + 1, alias));
    const entries = new Map<string, unknown>();
    for (const { key, value } of node.items) {
      const name = keyText(key);
      const at = key?.range[0] ?? offset;
      if (name === '')
        textProblems.push({ offset: at, message: 'A key is missing here. Write a word before the colon.' });
      else if (name === '<<') textProblems.push({ offset: at, message: MERGE });
      else if (entries.has(name)) textProblems.push({ offset: at, message: duplicateKeyMessage(name) });
      else if (!value && node.items[0].value) textProblems.push({ offset: at, message: lacksColon(name) });
      else entries.set(name, convert(value, depth + 1, alias));
    }
    return record(entries);
  }

  return convert(root, 0);
}

/** In "{units: 1A, 1B}", YAML takes 1B for a key. */
function lacksColon(key: string): string {
  return `${quoted(key)} stands alone. Add a colon and its value; or, if it belongs to the value before the comma, put that in [brackets] or quotes.`;
}

export function duplicateKeyMessage(key: string): string {
  return `${quoted(key)} is given twice, and only one could count. Join the two, or delete the duplicate.`;
}

function isBlank(node: ParsedNode | null): boolean {
  return !node || (isScalar(node) && !node.value);
}

export function parse(text: string): Parsed {
  const unreadable = (...textProblems: TextProblem[]): Parsed => ({ data: null, textProblems, readable: false });
  const damage = damageIn(text);
  if (damage) return unreadable(damage);
  try {
    const comments: TextRange[] = [];
    const found = tokens(text, comments);
    const garbled = garbledIn(text, comments);
    if (garbled) return unreadable(garbled);
    // The library's own check for duplicate keys is quadratic.
    const documents = [
      ...new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false }).compose(found, true),
    ];
    const errors = documents.flatMap((document) => document.errors);
    const tabs = errors.filter((error) => error.code === 'TAB_AS_INDENT');
    // Errors after the first syntax error are mostly caused by it.
    const causes = tabs.length > 0 ? tabs : errors.slice(0, 1);
    if (causes.length > 0) return unreadable(...causes.map((error) => syntaxProblem(error, text)));
    const [first, second] = documents.filter((document) => !isBlank(document.contents));
    if (second) {
      const message = 'A second document starts here. A file holds one: delete the "---" line or the extra part.';
      return unreadable({ offset: second.range[0], message });
    }
    const textProblems: TextProblem[] = [];
    const root = first?.contents ?? undefined;
    return { root, data: root ? plainData(root, textProblems) : null, textProblems, comments, readable: true };
  } catch (error) {
    if (error instanceof LimitReached) return unreadable(error.problem);
    throw error;
  }
}
