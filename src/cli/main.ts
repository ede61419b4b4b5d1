export function main(_: string[]): void {}
