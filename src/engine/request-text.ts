import type { Choice, Field, Request } from '../core/requests';
import { counted, listed, yamlWord } from '../core/words';
import { oneLine } from '../input/yaml/write';

const MOST_CHOICES_NAMED = 30;

export function choicesInWords(choices: readonly Choice[]): string {
  const named = choices.slice(0, MOST_CHOICES_NAMED).map(({ value, label }) => (label ? `${value} (${label})` : value));
  const more = choices.length - named.length;
  return listed(more > 0 ? [...named, counted(more, 'other')] : named, 'or');
}

/** What may be given for a field. */
export function answersInWords(field: Field): string {
  switch (field.type) {
    case 'choice':
      return choicesInWords(field.choices);
    case 'choices':
      return `any of ${choicesInWords(field.choices)}; or ${field.none ?? 'none'}`;
    case 'number': {
      const range = field.most === undefined ? `${field.least} or more` : `${field.least} to ${field.most}`;
      if (field.count !== undefined) return `${counted(field.count, 'number')}, ${range}`;
      return field.words ? `${range}, or ${choicesInWords(field.words)}` : range;
    }
    case 'strength': {
      const { count, most, words } = field;
      if (!words) return `${count === undefined ? 'a percentage' : counted(count, 'percentage')} up to ${most}`;
      const one = listed([...words.map(({ value }) => value), 'a percentage'], 'or');
      return count && count > 1 ? `${one} for each of ${count}, or a count such as "1 ${words[0].value}"` : one;
    }
    case 'yes-no':
      return 'yes or no';
    case 'text':
      return field.count === undefined ? 'any text' : `a list of ${field.count}, with semicolons between them`;
  }
}

/** The fields as umpire.yaml holds them. One that depends on an unstored field takes over that field's condition. */
function storedFields({ fields = [] }: Request): Field[] {
  const selectors = fields.filter(({ unstored }) => unstored);
  return fields.flatMap((field) => {
    const selector = selectors.find(({ path }) => path.join('.') === field.when?.path.join('.'));
    return field.unstored ? [] : selector ? { ...field, when: selector.when } : field;
  });
}

export function shownFields(request: Request): Field[] {
  return storedFields(request).filter(({ insteadOf }) => !insteadOf);
}

interface Line {
  path: readonly string[];
  text: string;
}

function linesOf(request: Request): Line[] {
  const { under, instead } = request;
  const remark = (text: string): string => `  # ${text.replace(/\s+/g, ' ')}`;
  return [
    ...(instead
      ? [{ path: [...under, ...instead.path], text: remark(`or just ${choicesInWords(instead.choices)}`) }]
      : []),
    ...shownFields(request).map((field) => ({
      path: [...under, ...field.path],
      text: `${field.suggested === undefined ? '' : ` ${oneLine(field.suggested)}`}${remark(`${field.label}: ${answersInWords(field)}`)}`,
    })),
  ];
}

function nested(lines: readonly Line[], depth: number): string[] {
  return [...new Set(lines.map(({ path }) => path[depth]))].flatMap((key) => {
    const own = lines.filter(({ path }) => path[depth] === key);
    const inner = nested(
      own.filter(({ path }) => path.length > depth + 1),
      depth + 1,
    );
    return [
      `${yamlWord(key)}:${own.find(({ path }) => path.length === depth + 1)?.text ?? ''}`,
      ...inner.map((line) => `  ${line}`),
    ];
  });
}

/** A request as `--json` and the library give it, with the `lines` that go `under` its key. */
export function withLines({ line, ...request }: Request): Request & { lines: string } {
  return {
    ...request,
    ...(request.fields && { fields: storedFields(request) }),
    lines: nested(linesOf(request), request.under.length).join('\n'),
  };
}
