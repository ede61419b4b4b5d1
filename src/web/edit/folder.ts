import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fingerprint } from '../../core/fingerprint';
import { refuse } from '../../core/problems';
import { cleanText } from '../../input/yaml/text';
import type { SetUpData } from '../../report/page/set-up';

/** A file to be saved, by its path within the campaign's folder. */
export interface Saved {
  path: string;
  content: string | Uint8Array<ArrayBuffer>;
}

/** A fingerprint of a file's text, without the line for editors that `coin new` adds. */
export function fileFingerprint(text: string): string {
  return fingerprint(cleanText(text).replace(/^# yaml-language-server.*\n/, ''));
}

async function fileAt(top: FileSystemDirectoryHandle, path: string, create = false): Promise<FileSystemFileHandle> {
  const [first, ...rest] = path.split('/');
  return rest.length > 0
    ? fileAt(await top.getDirectoryHandle(first), rest.join('/'), create)
    : top.getFileHandle(first, { create });
}

async function bytesAt(top: FileSystemDirectoryHandle, path: string): Promise<Uint8Array | undefined> {
  try {
    return new Uint8Array(await (await (await fileAt(top, path)).getFile()).arrayBuffer());
  } catch (error) {
    if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
    throw error;
  }
}

const WRITE_ANEW = 'Run coin edit again, and open the page that it writes.';

/**
 * Writes `files`, unless that would lose something: the folder must hold this campaign, as the page found it or has
 * saved it since. `known` are the fingerprints of those versions.
 */
export async function saveInto(
  folder: FileSystemDirectoryHandle,
  data: SetUpData,
  files: readonly Saved[],
  known: readonly string[],
): Promise<void> {
  if (!(await bytesAt(folder, data.campaign.path))) {
    refuse(`The folder ${folder.name} has no ${data.campaign.path}. Choose the campaign's own folder.`);
  }
  // Two new campaigns of one scenario have the same files, and differ only in their dice.
  const { seal } = data;
  const isOwn = seal
    ? legacyHookDecode((await bytesAt(folder, seal.path)) ?? new Uint8Array()).includes(seal.hash)
    : (data.folder?.split(/[\\/]/).at(-1) ?? folder.name) === folder.name;
  if (!isOwn)
    refuse(`${folder.name} holds another campaign, or has new dice. Choose ${data.folder}, or run coin edit again.`);
  for (const path of data.drawingOnly ? [] : data.signsOfPlay) {
    if (await bytesAt(folder, path))
      refuse(`Play has begun in ${folder.name} since this page was written. ${WRITE_ANEW}`);
  }
  for (const { path, content } of files) {
    const present = await bytesAt(folder, path);
    if (typeof content !== 'string') {
      if (!present?.length || (present.length === content.length && present.every((byte, at) => byte === content[at])))
        continue;
      refuse(
        `${folder.name} already has another picture called ${path}. Rename yours and load it again, or move that one away.`,
      );
    }
    if (!present || !known.includes(fileFingerprint(legacyHookDecode(present)))) {
      refuse(
        `${path} in ${folder.name} is not the one that this page was written from. If it is the right folder, the file has changed since. ${WRITE_ANEW}`,
      );
    }
  }
  // A file is replaced only when it is closed, so a full disk leaves all of them as they were.
  const streams: FileSystemWritableFileStream[] = [];
  for (const { path, content } of files) {
    const stream = await (await fileAt(folder, path, true)).createWritable();
    await stream.write(content);
    streams.push(stream);
  }
  for (const stream of streams) await stream.close();
}

export function download({ path, content }: Saved): void {
  const link = document.createElement('a');
  // Given a text type, some browsers would add ".txt" to the file's name.
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = path.slice(path.lastIndexOf('/') + 1);
  link.click();
}
