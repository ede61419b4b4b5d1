import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { refuse } from '../../core/problems';
import { type Picture, pictureOf } from '../../report/map/picture';

const TYPES: Readonly<Record<string, string>> = { '137,80,78': 'png', '255,216,255': 'jpeg' };
/** A campaign takes up to 8 MB. */
const LARGEST = 8 * 2 ** 20;
const LONGEST_SIDE = 3000;

/** A JPEG that is upright and small enough, of any picture that the browser can show. */
async function converted(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const image = await createImageBitmap(file).catch(() =>
    refuse(`${file.name} is not a picture that this browser can read. Save it as a PNG or JPEG, and load that.`),
  );
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })).arrayBuffer());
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
  const given = uriOf(new Uint8Array(await file.arrayBuffer()));
  const read = given ? pictureOf(given, file.name) : undefined;
  const picture = read?.orientation === 1 ? read : pictureOf(uriOf(await converted(file)) as string, file.name);
  const words = file.name.replace(/\.\w*$/, '').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['picture'];
  const stem = [...words, ...(picture.uri === given ? [] : ['copy'])].join('-');
  return { ...picture, name: `${stem}.${picture.uri.startsWith('data:image/png') ? 'png' : 'jpg'}` };
}
