import type { PostFormat } from '../core/files';
import { editionAt } from '../engine/editions';
import type { Post } from '../engine/post';
import { FORMATS } from '../report/formats';
import type { Campaign } from './folder/campaign';
import type { FileContent } from './folder/private-copies';

/** A file in a reader's folder. */
export interface PostFile {
  reader: string;
  name: string;
  what: string;
  content: FileContent;
}

export function campaignFormat(campaign: Campaign): PostFormat {
  return editionAt(campaign, campaign.newest).file['post-format'] ?? 'text';
}

export function fileStem(campaign: Campaign, turn: number, name: string): string {
  return `${campaign.folder(turn)}-${name.replace(/[^\p{L}\p{N}_-]/gu, '-').slice(0, 90)}`;
}

/** A post's message, as one file for each part that the format splits it into. */
export function messageFiles(
  campaign: Campaign,
  { reader, turn, name, what, message }: Post,
  format: PostFormat,
): PostFile[] {
  const { extension, whole, messages } = FORMATS[format];
  const stem = fileStem(campaign, turn, name);
  const texts = messages?.(message) ?? [whole(message)];
  if (texts.length === 1) return [{ reader, name: `${stem}.${extension}`, what, content: texts[0] }];
  return texts.map((content, index) => ({
    reader,
    name: `${stem}-part-${index + 1}.${extension}`,
    what: `${what}, part ${index + 1} of ${texts.length}`,
    content,
  }));
}
