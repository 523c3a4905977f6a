import { theme } from '@dsh-gangway/dsh-compat/browser';

export const CODE_FONT = 'var(--ds-font-family-code, ui-monospace), monospace';

/** The kit's style sheet, for `addStyle`. The measures are those of DSH's own controls. */
export const KIT_STYLE = `
.gw-button { flex: none; display: inline-flex; align-items: center; justify-content: center; gap: 4px;
  box-sizing: border-box; height: 28px; padding: 0 12px; border: 1px solid ${theme.border}; border-radius: 14px;
  background: none; color: ${theme.text}; font: inherit; font-size: 12px; white-space: nowrap; cursor: pointer }
.gw-button:hover { background: ${theme.hover} }
.gw-button.gw-primary { border-color: transparent; background: ${theme.button}; color: ${theme.buttonText} }
.gw-button[aria-disabled=true] { opacity: .4; cursor: not-allowed }
.gw-button:focus-visible { outline: 2px solid ${theme.blue}; outline-offset: 1px }
.gw-quota { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 12px 28px;
  font-size: 12px; line-height: 18px; overflow-wrap: anywhere }
.gw-quota .gw-block { grid-column: 1 / -1; margin: 0; padding: 8px 12px; border-radius: 12px; color: ${theme.text};
  background: color-mix(in srgb, ${theme.amber} 12%, transparent) }
.gw-quota [data-outdated=true] .gw-meter > div { background: ${theme.textTertiary} }
.gw-quota-group { color: ${theme.text}; font-size: 13px }
.gw-bucket { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 3px 8px; margin-top: 6px;
  color: ${theme.textSecondary}; font-variant-numeric: tabular-nums }
.gw-meter { width: 100%; height: 4px; border-radius: 2px; overflow: hidden; background: ${theme.border};
  forced-color-adjust: none }
.gw-meter > div { height: 100%; border-radius: inherit; background: ${theme.blue} }
.gw-meter[data-level=low] > div { background: ${theme.amber} }
.gw-meter[data-level=empty] { background: color-mix(in srgb, ${theme.red} 35%, transparent) }
`;
