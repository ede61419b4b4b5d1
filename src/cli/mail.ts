import type { HtmlToTextOptions } from 'html-to-text';
import PostalMime from 'postal-mime';

/** The time to convert HTML grows with the square of its depth. */
const MOST_TAGS = 15_000;

const STRUCK_OUT = ['s', 'strike', 'del', '[style*="line-through"]'];

const AS_A_MESSAGE: HtmlToTextOptions = {
  wordwrap: false,
  limits: { maxDepth: 200, ellipsis: '[...]' },
  selectors: [
    ...STRUCK_OUT.map((selector) => ({ selector, format: 'inlineSurround', options: { prefix: '~~', suffix: '~~' } })),
    { selector: 'p', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { prefix: '', suffix: ' | ' } })),
    { selector: 'a', options: { ignoreHref: true } },
  ],
};

/**
 * A saved mail as a message: its subject, its body, and a line for each attachment, which a person must look at.
 * Returns undefined if it is too large to convert.
 */
export async function textOfMail(bytes: Uint8Array): Promise<string | undefined> {
  const { subject = '', text, html = '', attachments } = await PostalMime.parse(bytes);
  // The plain part of a mail shows struck-out words as if they stood.
  const needsHtml = !text || /<(?:s|strike|del)\b|line-through/i.test(html);
  if (needsHtml && html.split('<').length > MOST_TAGS) return undefined;
  const body = needsHtml ? (await import('html-to-text')).convert(html, AS_A_MESSAGE) : text;
  const files = attachments.map(({ filename }) => `[Attached: ${filename ?? 'a file'}]\n`);
  return `Subject: ${subject}\n\n${body.trimEnd()}\n\n${files.join('')}`;
}
