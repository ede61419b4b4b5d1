import { toBase64 } from '@exodus/bytes/base64.js';
import { refuse } from '../../core/problems';
import { type Picture, pictureOf } from '../../report/map/picture';

export interface NamedPicture extends Picture {
  name: string;
}

/** A picture that was loaded on the page, and the file that is to be saved for it. */
export interface LoadedPicture extends NamedPicture {
  bytes: Uint8Array<ArrayBuffer>;
}

const EXTENSIONS: Readonly<Record<string, string>> = { '137,80,78': 'png', '255,216,255': 'jpg' };
/** A campaign takes up to 8 MB. */
const LARGEST = 8 * 2 ** 20;
const LONGEST_SIDE = 3000;

/** A JPEG that is small enough, of any picture that the browser can show. */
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

/** Its name is one that no browser or file system will alter, with the ending that its contents call for. */
export async function loadPicture(file: File): Promise<LoadedPicture> {
  const given = new Uint8Array(await file.arrayBuffer());
  const extensionOf = (bytes: Uint8Array): string | undefined => EXTENSIONS[bytes.subarray(0, 3).join()];
  const bytes = extensionOf(given) && given.length <= LARGEST ? given : await converted(file);
  const extension = extensionOf(bytes);
  const words = file.name.replace(/\.\w*$/, '').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['picture'];
  const name = `${words.join('-')}.${extension}`;
  const uri = `data:image/${extension === 'png' ? 'png' : 'jpeg'};base64,${toBase64(bytes)}`;
  return { ...pictureOf(uri, name), name, bytes };
}
