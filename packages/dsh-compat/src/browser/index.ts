export { callRoute, NoReplyError } from './call.ts';
export { type Live, liveValue } from './live-value.ts';
export {
  addStyle,
  addToSlot,
  addTranslations,
  PAGE_SERVICES,
  type PageContext,
  safePageApply,
  type Translate,
} from './page.ts';
export { theme } from './theme.ts';
