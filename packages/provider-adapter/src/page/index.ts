/** The browser half: one page in DSH's settings. */
import { addStyle, addToSlot, addTranslations, PAGE_SERVICES, safePageApply } from '@dsh-gangway/dsh-compat/browser';
import { KIT_STYLE } from '@dsh-gangway/page-kit';
import { PROVIDER_NAME, ROUTE } from '../names.ts';
import { SettingsPage } from './page.tsx';
import { STYLE } from './style.ts';
import { en } from './text/en.ts';
import { zh } from './text/zh.ts';

export const inject = PAGE_SERVICES;

export const apply = safePageApply((ctx) => {
  addTranslations(ctx, ROUTE, { en, zh });
  addStyle(ctx, KIT_STYLE + STYLE);
  addToSlot(ctx, 'settings.section', { id: ROUTE, order: 30, locale: ROUTE, label: () => PROVIDER_NAME }, SettingsPage);
});
