export { createMasker, type Masker, maskData } from './mask.ts';
export { isListed, mentionedNames, withheldNames, withoutSecrets } from './withhold.ts';
