import { useEffect, useState } from 'preact/hooks';

/** `value`, one frame late. What is made from it then waits until the answer to a tap has been painted. */
export function useDeferred<Value>(value: Value): Value {
  const [late, setLate] = useState(value);
  useEffect(() => setLate(value), [value]);
  return late;
}
