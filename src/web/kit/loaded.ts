import { useLayoutEffect, useState } from 'preact/hooks';

/** What `load` resolves to; nothing until it has, for these `inputs`. */
export function useLoaded<Value>(
  load: () => Promise<Value> | undefined,
  inputs: readonly unknown[],
): Value | undefined {
  const [loaded, setLoaded] = useState<{ value?: Value; error?: unknown; inputs: readonly unknown[] }>();
  useLayoutEffect(() => {
    let isWanted = true;
    load()?.then(
      (value) => isWanted && setLoaded({ value, inputs }),
      (error) => isWanted && setLoaded({ error, inputs }),
    );
    return () => {
      isWanted = false;
    };
  }, inputs);
  if (!loaded?.inputs.every((input, index) => input === inputs[index])) return undefined;
  if (loaded.error) throw loaded.error;
  return loaded.value;
}
