export { Button } from './button.tsx';
export { QuotaBars, wordBlock } from './quota-bars.tsx';
export { CODE_FONT, KIT_STYLE } from './style.ts';
export { KIT_TEXT, type KitKey } from './text.ts';
export { formatAgo, formatSpan } from './time.ts';
export { useAction } from './use-action.ts';
export { useNow } from './use-now.ts';
