import { type Dsh, service } from './plugin.ts';

export type Language = 'en' | 'zh';

interface SettingsService {
  describe?(): readonly { ns: string; value?: { preference?: string } }[];
}

/** The language chosen in DSH's settings. Until one is, the page follows the browser, and we follow the system. */
export function languageOf(dsh: Dsh): Language {
  const locale = chosenLocale(dsh) ?? Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.startsWith('zh') ? 'zh' : 'en';
}

function chosenLocale(dsh: Dsh): string | undefined {
  try {
    const namespaces = service<SettingsService>(dsh, 'settings')?.describe?.();
    dsh.features.found('language', namespaces ? 'settings' : 'system');
    return namespaces?.find(({ ns }) => ns === 'locale')?.value?.preference;
  } catch (error) {
    dsh.features.missing('language', error);
    return undefined;
  }
}
