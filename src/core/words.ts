/** "A, B and C". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 Base", "2 Bases". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "+2", "-1", "0". */
export function signed(amount: number): string {
  return amount > 0 ? `+${amount}` : String(amount);
}

/** A chance from 0 to 1 as "41.7%". */
export function percent(chance: number): string {
  return `${Number((chance * 100).toFixed(1))}%`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A user's word within a message. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;
}

/** True of most names. Asking this first spares them a pattern with Unicode classes, which takes a millisecond to compile. */
export function isAsciiWords(text: string): boolean {
  return /^[a-z0-9]+(?:[ -][a-z0-9]+)*$/i.test(text);
}

/** A user's id or name within YAML that people will fill in: quoted unless it is a plain word. */
export function yamlWord(text: string): string {
  return /^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(text) ? text : JSON.stringify(text);
}

/** "Tata (B2)", or the id alone. */
export function titled({ id, name }: { id: string; name: string }): string {
  return id === name ? id : `${name} (${id})`;
}
