import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { refuse } from '../../core/problems';
import { type Picture, pictureOf } from '../../report/map/picture';

const TYPES: Readonly<Record<string, string>> = { '137,80,78': 'png', '255,216,255': 'jpeg' };
/** The largest background that coin accepts, in bytes. */
const LARGEST = 8 * 2 ** 20;
const LONGEST_SIDE = 3000;
const SVG_SIDE = 2000;

/** A JPEG that is upright and small enough, of any picture that the browser can show. */
async function converted(file: File, bytes: Uint8Array): Promise<string> {
  const image = new Image();
  // The page's policy allows pictures only from data URIs.
  image.src = `data:${file.type};base64,${toBase64(bytes)}`;
  await image
    .decode()
    .catch(() =>
      refuse(`${file.name} is not a picture that this browser can read. Save it as a PNG or JPEG, and load that.`),
    );
  // An SVG need not state a size, and is sharp at any.
  const [width, height] = [image.width || 400, image.height || 300];
  const longer = Math.max(width, height);
  const scale = Math.min(file.type === 'image/svg+xml' ? SVG_SIDE : longer, LONGEST_SIDE) / longer;
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.round(width * scale), Math.round(height * scale)];
  const context =
    canvas.getContext('2d') ?? refuse(`${file.name} is too large for this browser. Load a smaller picture.`);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/jpeg', 0.85);
}

function uriOf(bytes: Uint8Array): string | undefined {
  const type = TYPES[bytes.subarray(0, 3).join()];
  return type && bytes.length <= LARGEST ? `data:image/${type};base64,${toBase64(bytes)}` : undefined;
}

export function bytesOf({ uri }: Picture): Uint8Array<ArrayBuffer> {
  return fromBase64(uri.slice(uri.indexOf(',') + 1)) as Uint8Array<ArrayBuffer>;
}

/**
 * The picture as it is to be saved. Git publishes that file, so it has none of the camera's data. Its name is one that
 * no browser will alter, and is not that of the original if the two differ.
 */
export async function loadPicture(file: File): Promise<Picture> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const given = uriOf(bytes);
  const read = given ? pictureOf(given, file.name) : undefined;
  const picture = read?.orientation === 1 ? read : pictureOf(await converted(file, bytes), file.name);
  const words = file.name.replace(/\.\w*$/, '').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['picture'];
  const stem = [...words, ...(picture.uri === given ? [] : ['copy'])].join('-');
  return { ...picture, name: `${stem}.${picture.uri.startsWith('data:image/png') ? 'png' : 'jpg'}` };
}
