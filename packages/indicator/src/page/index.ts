/** The browser half. */
import { addStyle, addToSlot, addTranslations, PAGE_SERVICES, safePageApply } from '@dsh-gangway/dsh-compat/browser';
import { KIT_STYLE } from '@dsh-gangway/page-kit';
import { ROUTE } from '../wire.ts';
import { Indicator } from './indicator.tsx';
import { STYLE } from './style.ts';
import { en } from './text/en.ts';
import { zh } from './text/zh.ts';

export const inject = PAGE_SERVICES;

export const apply = safePageApply((ctx) => {
  addTranslations(ctx, ROUTE, { en, zh });
  addStyle(ctx, KIT_STYLE + STYLE);
  addToSlot(ctx, 'conversation.session.header.utilities', { id: ROUTE, order: -10, locale: ROUTE }, Indicator);
});
