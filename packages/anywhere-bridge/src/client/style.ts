import { theme } from '@dsh-gangway/dsh-compat/browser';

/** The sizes are those of DSH's own settings pages. */
export const STYLE = `
.gw-anywhere { max-width: 720px; color: ${theme.text}; font-size: 14px; line-height: 22px }
.gw-anywhere :is(h2, h3, p) { margin: 0; font: inherit }
.gw-anywhere h2 { margin-bottom: 12px; font-size: 16px; font-weight: 500; line-height: 24px }
.gw-anywhere > p { margin-bottom: 8px; color: ${theme.textTertiary} }
.gw-anywhere-row { display: flex; align-items: center; gap: 32px; padding: 16px 0 }
.gw-anywhere-row + .gw-anywhere-row { border-top: 1px solid ${theme.border} }
.gw-anywhere-row > div { flex: 1; min-width: 0 }
.gw-anywhere .gw-anywhere-note { margin-top: 4px; color: ${theme.textTertiary}; font-size: 12px; line-height: 18px; overflow-wrap: anywhere }
.gw-anywhere-value { display: inline-flex; flex: none; align-items: center; gap: 8px; color: ${theme.textSecondary} }
.gw-anywhere-dot { width: 8px; height: 8px; border-radius: 50% }
`;
