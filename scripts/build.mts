// Builds dist/. Each step reads what the ones before it wrote.
export {};

await import('./generate.mts');
await import('./bundle.mts');
await import('./web.mts');
