/** What each Unicode class holds of ASCII. */
const IN_ASCII: Readonly<Record<string, string>> = { L: 'A-Za-z', N: '0-9', M: '' };

export function isAscii(text: string): boolean {
  return !/[\u0080-\uffff]/.test(text);
}

function narrowed(part: string): string {
  return part.replace(/\\p\{(\w+)\}/g, (_, name) => IN_ASCII[name]);
}

function forAscii(source: string): string {
  if (/\\(?:[Pu]\{|p\{(?![LNM]\}))/.test(source)) throw new Error(`${source} needs the Unicode flag.`);
  return source.replace(/\\p\{\w+\}|\\.|\[(?:\\.|[^\]])*\]/g, (part) =>
    part.startsWith('\\p') ? `[${narrowed(part)}]` : narrowed(part),
  );
}

/**
 * A pattern with the classes of IN_ASCII, such as \p{L}. Each takes up to a millisecond to compile, so text that has
 * only ASCII, dashes, curly quotes and arrows gets a pattern without them, which matches the same.
 */
export function lettered(source: string, flags = ''): (text: string) => RegExp {
  let [narrow, wide]: (RegExp | undefined)[] = [];
  return (text) => {
    if (!/[\u0080-\u200f\u2028-\u218f\u2200-\uffff]/.test(text)) {
      narrow ??= new RegExp(forAscii(source), flags);
      return narrow;
    }
    wide ??= new RegExp(source, `${flags}u`);
    return wide;
  };
}
