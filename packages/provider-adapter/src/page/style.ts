import { theme } from '@dsh-gangway/dsh-compat/browser';
import { CODE_FONT } from '@dsh-gangway/page-kit';

const WARNING = `var(--dsw-alias-state-warn-label, ${theme.amber})`;
const FIELD = `var(--dsw-alias-bg-module-platform, ${theme.codeSurface})`;

/** The measures are those of DSH's own settings pages. */
export const STYLE = `
.gwp { display: flex; flex-direction: column; height: calc(100% + 24px); margin: 0 -24px -24px; color: ${theme.text};
  font-size: 12px; line-height: 18px; overflow-wrap: anywhere }
.gwp-body { flex: 1; min-height: 0; display: flex; flex-direction: column; gap: 12px; padding: 0 24px 16px;
  overflow-y: auto; scroll-padding-block: 24px }
.gwp :is(h2, h3, p, dl, dd, fieldset) { margin: 0 }
.gwp h2 { font-size: 16px; font-weight: 500; line-height: 24px }
.gwp code { font-family: ${CODE_FONT} }
.gwp .gwp-intro { margin-bottom: 8px; color: ${theme.textTertiary}; font-size: 14px; line-height: 22px }
.gwp-hint { color: ${theme.textTertiary} }
.gwp-error { color: ${theme.red} }
.gwp-warning { color: ${WARNING} }
.gwp-success { color: ${theme.green} }

.gwp-card { display: flex; flex-direction: column; gap: 10px; padding: 12px 14px;
  border: 1px solid ${theme.border}; border-radius: 12px }
.gwp-head { display: flex; flex-wrap: wrap; align-items: center; gap: 6px }
.gwp-head h3 { flex: auto; display: flex; align-items: center; gap: 10px; font-size: 14px; font-weight: 500; line-height: 22px }
.gwp-badge { display: inline-flex; align-items: center; gap: 5px; color: ${theme.textSecondary}; font-size: 12px; font-weight: 400 }
.gwp-badge::before { content: ''; width: 8px; height: 8px; border-radius: 50%; background: ${theme.amber} }
.gwp-badge[data-state=setUp]::before { background: ${theme.green} }
.gwp-badge[data-state=unavailable]::before { background: ${theme.red} }
.gwp dl { display: grid; grid-template-columns: max-content 1fr; gap: 4px 16px }
.gwp dt { color: ${theme.textTertiary} }
.gwp-news { display: flex; flex-direction: column; gap: 6px }
.gwp-news:empty { margin-top: -10px }
.gwp-command { display: flex; align-items: center; gap: 8px; padding: 6px 6px 6px 12px; border-radius: 8px; background: ${FIELD} }
.gwp-command code { flex: 1; user-select: all }

.gwp fieldset { min-width: 0; padding: 0; border: 0 }
.gwp legend { padding: 20px 0 0; color: ${theme.textTertiary}; font-weight: 500 }
.gwp-row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 24px; padding: 14px 0; border-bottom: 1px solid ${theme.border} }
.gwp-row > div { flex: 1 1 200px }
.gwp-row > p { flex: 100% }
.gwp-row label { display: block; margin-bottom: 2px; font-size: 14px; line-height: 22px }
.gwp-row :is(input, select, textarea) { box-sizing: border-box; width: 210px; max-width: 100%; height: 34px; padding: 0 12px;
  border: 1px solid ${theme.border}; border-radius: 8px; background: none; color: inherit; font: inherit; font-size: 13px }
.gwp-row textarea { height: auto; padding-block: 8px; resize: vertical }
.gwp-row ::placeholder { color: ${theme.textTertiary} }
.gwp-row :is(input, select, textarea):focus-visible { border-color: ${theme.text}; outline: none }
.gwp-row [aria-invalid=true] { border-color: ${theme.red} }
.gwp-row [aria-invalid=true]:focus-visible { border-color: ${theme.red}; outline: 1px solid ${theme.red} }
.gwp-row :disabled { opacity: .5 }
.gwp-select { position: relative; max-width: 100% }
.gwp-select select { appearance: none; padding-right: 30px; cursor: pointer }
.gwp-select option { background: ${theme.raisedSurface} }
.gwp-select::after { content: ''; position: absolute; top: 12px; right: 14px; width: 5px; height: 5px; pointer-events: none;
  border: solid ${theme.textSecondary}; border-width: 0 1.5px 1.5px 0; rotate: 45deg }

.gwp-footer { display: flex; flex-wrap: wrap; align-items: center; justify-content: flex-end; gap: 8px; padding: 12px 24px;
  border-top: 1px solid ${theme.border} }
.gwp-footer p { flex: 1 1 100px; color: ${theme.textSecondary} }
.gwp-footer [data-state=saved] { color: ${theme.green} }
.gwp-footer [data-state=refused] { color: ${theme.red} }
.gwp-footer [data-state=escape] { color: ${WARNING} }

/* On a phone, DSH's list of sections would leave the page 106 px. While this page is shown, the list goes on top. */
@media (max-width: 600px) {
  [role=dialog]:has(.gwp) { flex-direction: column }
  [role=dialog]:has(.gwp) > nav { width: auto; padding-bottom: 12px }
  [role=dialog]:has(.gwp) > nav > :has(> button) { flex-direction: row; overflow-x: auto }
  [role=dialog]:has(.gwp) > nav button { flex: none }
  [role=dialog]:has(.gwp) > nav + * { min-height: 0 }
  [role=dialog]:has(.gwp) > nav + * > :first-child:not(:has(.gwp)) { position: absolute; top: 0; right: 0 }
  .gwp-row :is(input, select, textarea), .gwp-select { width: 100% }
}
`;
