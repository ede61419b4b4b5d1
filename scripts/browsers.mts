/** The oldest browsers that the pages run in. Every iPhone browser is Safari inside, of the same version as its iOS. */
export const BROWSERS = { chrome: 110, firefox: 115, safari: 16 };
