// The package's index also loads six other generators and node:crypto, which would slow every start.
declare module 'seedrandom/lib/alea' {
  export default function alea(seed: string): () => number;
}
