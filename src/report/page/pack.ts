import { isRecord } from '../../core/collections';

/** A plain value, or a list or object whose members are indexes into the table of values. */
type Packed = string | number | boolean | null | number[] | Record<string, number>;

/** JSON in which equal parts are stored once, as most of one step's map is in the next. The whole comes last. */
export function pack(whole: unknown): string {
  const places = new Map<string, number>();
  const known = new Map<unknown, number>();
  const placeOf = (value: unknown): number => {
    let place = known.get(value);
    if (place !== undefined) return place;
    const text = JSON.stringify(
      Array.isArray(value)
        ? value.map(placeOf)
        : isRecord(value)
          ? Object.fromEntries(
              Object.entries(value).flatMap(([key, inner]) => (inner === undefined ? [] : [[key, placeOf(inner)]])),
            )
          : (value ?? null),
    );
    place = places.get(text) ?? places.size;
    places.set(text, place);
    known.set(value, place);
    return place;
  };
  placeOf(whole);
  return `[${[...places.keys()].join(',')}]`;
}

/** Equal parts come back as one shared object, so the result must not be mutated. */
export function unpack(json: string): unknown {
  const values: unknown[] = [];
  for (const part of JSON.parse(json) as Packed[]) {
    if (Array.isArray(part)) values.push(part.map((place) => values[place]));
    else if (isRecord(part)) {
      values.push(Object.fromEntries(Object.entries(part).map(([key, place]) => [key, values[place]])));
    } else values.push(part);
  }
  return values.at(-1);
}
