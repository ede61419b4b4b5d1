import type { Document } from '../core/document';
import type { PostFormat } from '../core/files';
import { toBBCode } from './bbcode';
import { toPosts } from './discord';
import { toHtml } from './html';
import { toMarkdown } from './markdown';
import { narrowTables, PHONE } from './plain';
import { toText } from './text';

interface Writer {
  extension: string;
  /** The document as one file. */
  whole(document: Document): string;
  /** The document in parts, where a message has a limit. */
  messages?(document: Document): string[];
  /** What to do with such files. */
  advice: string;
}

const toPhoneText = ({ title, blocks }: Document): string => toText({ title, blocks: narrowTables(blocks, PHONE) });

export const FORMATS: Readonly<Record<PostFormat, Writer>> = {
  text: { extension: 'txt', whole: toPhoneText, advice: 'Paste each text into a message, and attach the rest.' },
  markdown: { extension: 'md', whole: toMarkdown, advice: 'Paste each text into a message, and attach the rest.' },
  bbcode: { extension: 'txt', whole: toBBCode, advice: "Paste each text with the forum's editor in BBCode mode." },
  discord: {
    extension: 'txt',
    // Discord shows an attached file as plain text.
    whole: toPhoneText,
    messages: toPosts,
    advice: 'Each text fits one Discord message. Attach the other files.',
  },
  html: {
    extension: 'html',
    whole: toHtml,
    advice: "Open each in a browser, copy all, and paste into the forum's editor.",
  },
};
