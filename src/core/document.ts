/** Every string here is plain text: each writer escapes it for its own format. */
export type Span =
  | string
  | { strong: string }
  | { code: string }
  | { link: string }
  /** A time as it was typed, and as seconds since 1970. */
  | { time: string; seconds: number };
export type Text = Span | readonly Span[];

export type Block =
  | { kind: 'heading'; level: 2 | 3; text: string }
  | { kind: 'paragraph'; text: Text }
  | { kind: 'list'; items: readonly Text[] }
  | { kind: 'table'; head: readonly string[]; rows: readonly (readonly (string | number)[])[] }
  | { kind: 'code'; text: string }
  | { kind: 'image'; source: string; caption: string };

export interface Document {
  title: string;
  blocks: readonly Block[];
}

export function heading(text: string, level: 2 | 3 = 2): Block {
  return { kind: 'heading', level, text };
}

export function paragraph(...text: Span[]): Block {
  return { kind: 'paragraph', text };
}

/** Writers leave out a list with no items. */
export function list(items: readonly Text[]): Block {
  return { kind: 'list', items };
}

/** Writers leave out a table with no rows, and align columns of numbers to the right. */
export function table(head: readonly string[], rows: readonly (readonly (string | number)[])[]): Block {
  return { kind: 'table', head, rows };
}

/** A list under its heading; empty if it has no items. */
export function section(title: string, items: readonly Text[], level?: 2 | 3): Block[] {
  return items.length > 0 ? [heading(title, level), list(items)] : [];
}

export function codeBlock(text: string): Block {
  return { kind: 'code', text };
}

export function strong(text: string): Span {
  return { strong: text };
}

/** An address that the umpire gave. Anything but a plain web address stays text. */
export function link(address: string): Span {
  try {
    return /^https?:\/\/[^\s/]\S*$/i.test(address) && new URL(address) ? { link: address } : address;
  } catch {
    return address;
  }
}

/** The umpire's own words, in which web addresses are links. */
export function linked(text: string): Span[] {
  // Marks that end a sentence are not part of an address, nor is a bracket that the address did not open.
  const parts = text.split(/(\bhttps?:\/\/(?:[^\s()<>"]|\([^\s()<>"]*\))*(?:[^\s()<>".,;:!?']|\([^\s()<>"]*\)))/i);
  return parts.map((part, index) => (index % 2 === 1 ? link(part) : part));
}

export function code(text: string): Span {
  return { code: text };
}
