/** What a map shows, in no game's terms. */
export interface Board {
  title: string;
}
