import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { refuse } from '../../core/problems';
import type { Size } from './geometry';

/** A background, ready to be put into an SVG. Its size is that of the picture the right way up. */
export interface Picture extends Size {
  /** Of its file. */
  name: string;
  uri: string;
  /** How the camera was held, as EXIF counts it: 1 is upright, and from 5 on the picture is stored on its side. */
  orientation: number;
}

interface Contents extends Size {
  orientation: number;
  /** The stretches of the file that are kept. */
  kept: Uint8Array[];
}

const SCAN = 0xda;
const END = 0xd9;
const CAMERA_DATA = 0xe1;
/** Of a JPEG's comments and application segments, only JFIF, the colour profile and Adobe's bear on how it looks. */
const KEPT_SEGMENTS = [0xe0, 0xe2, 0xee];
/** A PNG's pixels, and the chunks that bear on how they look. */
const KEPT_CHUNKS = 'IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT';
const ORIENTATION_TAG = 0x0112;

/**
 * The picture in the data URI of the PNG or JPEG file `name`. All that is not the picture is taken out: it can say
 * where a photo was taken. Only some viewers turn a picture by the camera's data, so the map does that itself.
 */
export function pictureOf(uri: string, name: string): Picture {
  const start = uri.indexOf(',') + 1;
  const bytes = fromBase64(uri.slice(start));
  const file = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const contents = bytes[0] === 0xff ? jpegContents(bytes, file) : pngContents(bytes, file);
  if (!contents?.width || !contents.height) {
    return refuse('This picture is cut short or damaged. Copy it in again, or save it anew as a PNG or JPEG.', name);
  }
  const { width, height, orientation, kept } = contents;
  const clean = new Uint8Array(kept.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of kept) {
    clean.set(part, at);
    at += part.length;
  }
  const size = orientation < 5 ? { width, height } : { width: height, height: width };
  return { name, uri: uri.slice(0, start) + toBase64(clean), orientation, ...size };
}

/** Returns undefined for a truncated file. */
function pngContents(bytes: Uint8Array, file: DataView): Contents | undefined {
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8; at + 12 <= bytes.length; ) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const end = at + 12 + file.getUint32(at);
    if (KEPT_CHUNKS.includes(type)) kept.push(bytes.subarray(at, end));
    if (type === 'IEND' && at > 8)
      return { width: file.getUint32(16), height: file.getUint32(20), orientation: 1, kept };
    at = end;
  }
  return undefined;
}

/** Returns undefined for a truncated file. */
function jpegContents(bytes: Uint8Array, file: DataView): Contents | undefined {
  const contents = { width: 0, height: 0, orientation: 1, kept: [bytes.subarray(0, 2)] };
  for (let at = 2; bytes[at] === 0xff; ) {
    while (bytes[at + 1] === 0xff) at++;
    const marker = bytes[at + 1];
    if (marker === END) return { ...contents, kept: [...contents.kept, bytes.subarray(at, at + 2)] };
    if (at + 9 > bytes.length) break;
    let end = at + 2 + file.getUint16(at + 2);
    if (end > bytes.length) break;
    if (marker === SCAN) end = endOfScan(bytes, end);
    // C0 to C2 start a baseline, extended or progressive frame.
    if (marker >= 0xc0 && marker <= 0xc2)
      [contents.height, contents.width] = [5, 7].map((to) => file.getUint16(at + to));
    if (marker < 0xe0 || KEPT_SEGMENTS.includes(marker)) contents.kept.push(bytes.subarray(at, end));
    if (marker === CAMERA_DATA)
      contents.orientation = orientationIn(bytes.subarray(at + 4, end)) ?? contents.orientation;
    at = end;
  }
  return undefined;
}

/** Within a scan, FF is followed only by 00 or by a restart marker, D0 to D7. */
function endOfScan(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(0xff, from);
  while (at >= 0 && (bytes[at + 1] === 0 || (bytes[at + 1] & 0xf8) === 0xd0)) at = bytes.indexOf(0xff, at + 2);
  return at < 0 ? bytes.length : at;
}

/** EXIF is a TIFF file after six bytes of its name, whose first directory has entries of twelve bytes. */
function orientationIn(segment: Uint8Array): number | undefined {
  if (segment.length < 14 || String.fromCharCode(...segment.subarray(0, 4)) !== 'Exif') return undefined;
  const tiff = new DataView(segment.buffer, segment.byteOffset + 6, segment.length - 6);
  const little = tiff.getUint8(0) === 0x49;
  const first = tiff.getUint32(4, little) + 2;
  for (let at = first; at + 12 <= tiff.byteLength && at < first + 12 * tiff.getUint16(first - 2, little); at += 12) {
    const value = tiff.getUint16(at + 8, little);
    if (tiff.getUint16(at, little) === ORIENTATION_TAG && value >= 1 && value <= 8) return value;
  }
  return undefined;
}

/** The picture the right way up, from the origin to this size. */
export function drawPicture({ uri, orientation }: Picture, width: number, height: number): string {
  const [across, down] = orientation < 5 ? [width, height] : [height, width];
  const matrix = [
    '1 0 0 1 0 0',
    `-1 0 0 1 ${width} 0`,
    `-1 0 0 -1 ${width} ${height}`,
    `1 0 0 -1 0 ${height}`,
    '0 1 1 0 0 0',
    `0 1 -1 0 ${width} 0`,
    `0 -1 -1 0 ${width} ${height}`,
    `0 -1 1 0 0 ${height}`,
  ][orientation - 1];
  return `<image width="${across}" height="${down}" transform="matrix(${matrix})" preserveAspectRatio="none" href="${uri}"/>`;
}
