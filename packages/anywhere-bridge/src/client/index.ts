/** The browser half: one page in DSH's settings. */
import { addStyle, addToSlot, addTranslations, PAGE_SERVICES, safePageApply } from '@dsh-gangway/dsh-compat/browser';
import { ROUTE } from '../report.ts';
import { SettingsPage } from './settings-page.tsx';
import { STYLE } from './style.ts';
import { TEXTS } from './texts.ts';

export const inject = PAGE_SERVICES;

export const apply = safePageApply((ctx) => {
  const t = addTranslations(ctx, ROUTE, TEXTS);
  addStyle(ctx, STYLE);
  addToSlot(ctx, 'settings.section', { id: ROUTE, order: 60, locale: ROUTE, label: () => t('title') }, SettingsPage);
});
