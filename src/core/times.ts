import { linked, type Span } from './document';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?:${MONTHS.join('|')})[a-z]*`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th)?`;
/** Hours ahead of UTC, for the abbreviations that mean one thing in Europe and North America. */
const ZONES: Readonly<Record<string, number>> = {
  ...{ z: 0, utc: 0, gmt: 0, bst: 1, cet: 1, cest: 2, eet: 2, eest: 3 },
  ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
};
const ZONE = Object.keys(ZONES).join('|');
/** With no zone, a time must end the text, since what follows might name one. */
const DATE_AND_TIME = new RegExp(
  [
    String.raw`\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?`,
    String.raw`(?<date>\d{4}-\d\d-\d\d|(?:${DAY} ${MONTH}|${MONTH} ${DAY}),? \d{4})(?:T|,? (?:at )?)`,
    String.raw`(?<hour>\d{1,2})(?=:| ?[ap]m)(?::(?<minute>[0-5]\d)(?::\d\d)?)?(?: ?(?<half>[ap])m)?`,
    String.raw`(?:\.?$|(?= ?\(?(?:${ZONE}|\+)|-(?:0|1[0-2])) ?\(?(?<zone>${ZONE})?(?<offset>[+-]\d\d?(?::?\d\d)?)?\)?(?=[.,;]?$|[.,;] | [^+-]))`,
  ].join(''),
  'i',
);

function yearMonthDay(date: string): number[] {
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  if (numbers.length === 3) return [numbers[0], numbers[1] - 1, numbers[2]];
  return [numbers[1], MONTHS.findIndex((month) => new RegExp(`\\b${month}`, 'i').test(date)), numbers[0]];
}

function minutesAhead(zone = 'utc', offset = '+0'): number {
  const [, sign, hours, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(offset) ?? [];
  return ZONES[zone.toLowerCase()] * 60 + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}

/** Seconds since 1970, unless the calendar or the clock has no such time. */
function secondsOf({ date, hour, minute = '0', half, zone, offset }: Record<string, string>): number | undefined {
  const [year, month, day] = yearMonthDay(date);
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const utc = new Date(Date.UTC(year, month, day, hours, Number(minute)));
  if (utc.getUTCDate() !== day || utc.getUTCMonth() !== month || (half && Number(hour) > 12)) return undefined;
  if (zone || offset) return utc.getTime() / 1000 - minutesAhead(zone, offset) * 60;
  return new Date(year, month, day, hours, Number(minute)).getTime() / 1000;
}

/**
 * The umpire's words, in which a full date with a time of day can be shown in each reader's own zone.
 * One that names no zone is in this computer's.
 */
export function timed(text: string): Span[] {
  const found = DATE_AND_TIME.exec(text);
  const seconds = found?.groups && secondsOf(found.groups);
  if (!found || seconds === undefined) return linked(text);
  const time = found[0].replace(/\.$/, '');
  return [...linked(text.slice(0, found.index)), { time, seconds }, ...linked(text.slice(found.index + time.length))];
}
