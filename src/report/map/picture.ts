import type { Size } from './sites';

/** A background, ready to be put into an SVG. */
export interface Picture extends Size {
  uri: string;
}

/** The picture in the data URI of a PNG or JPEG file, or nothing if its size cannot be read. */
export function pictureOf(uri: string): Picture | undefined {
  const bytes = Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64');
  const size = pngSize(bytes) ?? jpegSize(bytes);
  return size?.width && size.height ? { uri, ...size } : undefined;
}

function pngSize(bytes: Buffer): Size | undefined {
  if (bytes.length < 24 || bytes.toString('latin1', 0, 8) !== '\x89PNG\r\n\x1a\n') return undefined;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function jpegSize(bytes: Buffer): Size | undefined {
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return undefined;
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; at += 2 + bytes.readUInt16BE(at + 2)) {
    // C0 to C2 start a baseline, extended or progressive frame.
    if (bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xc2) {
      return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
    }
  }
  return undefined;
}
