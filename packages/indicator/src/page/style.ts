/** The measures are those of DSH's own header button, tooltip and settings dialog. */
import { theme } from '@dsh-gangway/dsh-compat/browser';
import { CODE_FONT } from '@dsh-gangway/page-kit';

const tint = (colour: string, percent: number) => `color-mix(in srgb, ${colour} ${percent}%, transparent)`;
/** DSH's state colours are too light for small text on white. */
const legible = (colour: string) => `color-mix(in srgb, ${colour} 65%, ${theme.text})`;

const COMMON = `
.agy { display: contents; color: ${theme.text}; font-size: 13px; line-height: 20px }
.agy * { box-sizing: border-box }
.agy :where(h2, h3, p, pre, ol, ul) { margin: 0; padding: 0; list-style: none }
:where(.agy button) { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer }
.agy :is(button:focus-visible, label:has(:focus-visible)) { outline: 2px solid ${theme.blue}; outline-offset: -2px }
.agy [tabindex='-1'] { outline: 0 }
.agy-unseen, .agy-side input { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.agy-line, .agy-path { display: block; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.agy-path { direction: rtl; text-align: left }
.agy-row { display: flex; align-items: center; gap: 8px }
.agy-buttons { flex: none; display: flex; gap: 8px }
.agy-buttons:empty { display: none }
.agy-grow { flex: 1; min-width: 0 }
.agy-dim { color: ${theme.textSecondary}; font-size: 12px; line-height: 18px; font-variant-numeric: tabular-nums }
.agy-round { flex: none; display: grid; place-items: center; width: 32px; height: 32px; border-radius: 50% }
.agy-round:hover, .agy-chip:hover, .agy-fold:hover, .agy-side label:hover { background: ${theme.hover} }
.agy-icon { flex: none; width: 14px; height: 14px; fill: none; stroke: currentColor; stroke-width: 1.8;
  stroke-linecap: round; stroke-linejoin: round }
.agy-round .agy-icon, .agy-icon[data-shape=history] { width: 16px; height: 16px; stroke-width: 1.3 }
.agy-icon:is([data-shape=idle], [data-shape=chevron]) { color: ${theme.textTertiary}; stroke-width: 1.5 }
.agy-icon[data-shape=queued] { color: ${theme.blue}; stroke-width: 1.5 }
.agy-icon[data-shape=running] { color: ${theme.blue}; fill: currentColor; animation: agy-pulse 1.4s ease-in-out infinite }
.agy-icon[data-shape=ok] { color: ${theme.green} }
.agy-icon:is([data-shape=failed], [data-shape=stopped]) { color: ${theme.red} }
.agy-icon:is([data-shape=fallback], [data-shape=blocked], [data-shape=partial]) { color: ${theme.amber} }
@keyframes agy-pulse { 50% { opacity: .4; transform: scale(.75) } }
@media (prefers-reduced-motion: reduce) { .agy-icon[data-shape=running] { animation: none } }
`;

const LIGHTS = `
.agy-lights, .agy-samples > div { display: flex; align-items: center; gap: 8px; width: max-content }
.agy-fit:has(.agy-lights:empty) { position: absolute }
.agy-fit[data-below=true] { position: absolute; z-index: 2; top: 46px; right: 28px }
.agy-fit[data-below=true] .agy-chip { height: 26px }
.agy-samples { position: absolute; width: 0; height: 0; overflow: hidden; visibility: hidden }
.agy-chip, .agy-samples > div > span { display: flex; align-items: center; gap: 5px; height: 32px; padding: 0 12px 0 10px;
  border: 1px solid ${theme.border}; border-radius: 18px; white-space: nowrap }
:is(.agy-chip, .agy-samples > div > span):has(> svg:only-child) { padding: 0 8px }
.agy-fit b { font-weight: 500 }
.agy-chip-name, .agy-chip-state { color: ${theme.textSecondary} }
.agy-chip-name + .agy-chip-state::before { content: '· ' }
.agy-count { min-width: 18px; margin-right: -4px; padding: 0 5px; border-radius: 9px; background: ${tint(theme.blue, 15)};
  color: ${legible(theme.blue)}; font-size: 11px; line-height: 18px }
.agy-tip { position: fixed; z-index: 100; padding: 5px 9px; border-radius: 8px; color: #fff; white-space: normal;
  background: var(--dsw-alias-tooltip-bg, #2c2c2e); overflow-wrap: anywhere; pointer-events: none }
`;

// DSH blurs its backdrops. Under a pulsing light that is redone on every frame, and without a GPU it delays each step.
const PANEL = `
.agy-panel { width: 960px; max-width: calc(100vw - 48px); height: min(800px, 100vh - 80px); max-height: none;
  inset: 56px 0 24px; margin: auto; padding: 0; border: 0; border-radius: 24px; overflow: hidden; outline: 0; white-space: normal;
  background: ${theme.raisedSurface}; color: inherit; box-shadow: var(--dsw-shadow-lv3, 0 12px 32px #0003) }
.agy-panel[open] { display: flex }
.agy-panel::backdrop { background: ${theme.backdrop} }
.agy-panel h2 { font-size: 16px; font-weight: 500; line-height: 24px }
.agy-panel h3 { font-size: 14px; font-weight: 500; line-height: 28px }
.agy-side { flex: none; display: flex; flex-direction: column; gap: 18px; width: 220px; padding-top: 22px }
.agy-side h2 { padding: 0 24px }
.agy-side [role=radiogroup] { display: flex; flex-direction: column; gap: 4px; padding: 0 12px 16px; overflow: auto }
.agy-side label { position: relative; flex: none; display: flex; align-items: center; gap: 8px; min-height: 40px;
  padding: 6px 12px; overflow-wrap: anywhere; border-radius: 12px; font-size: 14px; cursor: pointer }
.agy-side label:has(:checked) { background: var(--dsw-specific-sidebar-nav-item-active, ${theme.hover}); font-weight: 500 }
.agy-main { flex: 1; display: flex; flex-direction: column; min-width: 0; min-height: 0 }
.agy-main > header { display: flex; justify-content: space-between; gap: 8px; padding: 18px 14px 8px 24px }
.agy-main > header > div { min-width: 0; padding-top: 4px }
.agy-main > header .agy-path { color: ${theme.textSecondary}; font-size: 12px }
.agy-main > .agy-notice { margin: 0 24px }
.agy-body { position: relative; padding: 0 24px 12px; overflow: hidden auto }
.agy-body > section { display: flex; flex-direction: column; gap: 6px; padding: 10px 0 16px }
.agy-body > section + section { border-top: 1px solid ${theme.border} }
.agy-card { padding: 10px 12px; border: 1px solid ${theme.border}; border-radius: 12px }
.agy-parts { display: grid; grid-template-columns: minmax(0, 1fr) }
.agy .agy-parts { margin: 8px 0 0 22px }
.agy-parts > li { padding: 8px 0; border-top: 1px solid ${theme.border} }
.agy-parts .agy-card { padding: 0; border: 0 }
.agy-steer { margin: 8px 0 4px 22px }
.agy .agy-unsent .agy-steer { margin-left: 0 }
.agy-steer input { flex: 1; min-width: 0; height: 32px; padding: 0 12px; border: 1px solid ${theme.border};
  border-radius: 8px; outline: 0; background: none; color: inherit; font: inherit }
.agy-steer input:focus { border-color: ${theme.blue} }
.agy-steer input::placeholder { color: ${theme.textTertiary} }
.agy .agy-steer p:not(:empty) { margin-top: 4px }
.agy .agy-steps { margin: 6px 0 0 6px; padding-left: 15px; border-left: 1px solid ${theme.border};
  color: ${theme.textSecondary}; font: 12px/20px ${CODE_FONT} }
.agy-steps [aria-current] { color: ${theme.text}; font-weight: 600 }
.agy .agy-notice, .agy-outcome:not(:empty) { margin-block: 4px; padding: 8px 12px; border-radius: 12px;
  background: ${tint(theme.amber, 12)}; font-size: 12px; line-height: 18px; overflow-wrap: anywhere }
@media (max-width: 720px) {
  .agy-panel { flex-direction: column; max-width: calc(100vw - 16px) }
  .agy-side { width: auto; padding-top: 12px }
  .agy-side h2 { display: none }
  .agy-side [role=radiogroup] { flex-direction: row; padding-bottom: 0 }
  .agy-main > header { padding: 12px 8px 4px 16px }
  .agy-body { padding-inline: 16px }
  .agy-wraps { flex-wrap: wrap; justify-content: flex-end; row-gap: 2px }
  .agy-wraps > :first-child { flex-basis: 230px }
}
`;

const RUNS = `
.agy-fold { flex: 1; display: flex; align-items: center; gap: 8px; min-width: 0; min-height: 32px; margin-left: -6px;
  padding: 4px 6px; border-radius: 8px; text-align: left }
.agy-fold[aria-expanded=true] > [data-shape=chevron] { rotate: 90deg }
.agy-runs > li + li { margin-top: 4px }
.agy .agy-run-body { margin: 0 0 10px 22px }
.agy-run-body .gw-button { height: 24px }
:is(.agy-run-body, .agy-outcome) .agy-path { font: 12px/20px ${CODE_FONT} }
.agy-tag { flex: none; padding: 0 6px; border-radius: 5px; background: ${theme.hover}; color: ${theme.textSecondary};
  font-size: 11px; font-weight: 400; line-height: 18px }
.agy-held { background: ${tint(theme.amber, 15)}; color: ${legible(theme.amber)} }
.agy-file { display: flex; flex-wrap: wrap; align-items: center; gap: 0 8px; min-width: 0 }
.agy-counts { flex: none; font-size: 12px; white-space: nowrap }
.agy-counts [data-kind=added] { color: ${legible(theme.green)} }
.agy-counts [data-kind=removed] { color: ${legible(theme.red)} }
.agy-outcome { margin-left: 22px }
.agy-outcome[data-attention=false]:not(:empty) { background: ${theme.hover} }
.agy-outcome ul { display: grid; grid-template-columns: minmax(0, 1fr); gap: 2px; max-height: 160px; margin-top: 6px; overflow: auto }
.agy-answers { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 8px; margin-top: 8px }
.agy .agy-text, .agy-diff { margin: 2px 0 6px; border-radius: 12px; background: ${theme.codeSurface};
  white-space: pre-wrap; overflow-wrap: anywhere }
.agy .agy-text { padding: 8px 12px }
.agy pre.agy-text, .agy-diff > div { font: 12px/20px ${CODE_FONT}; tab-size: 4 }
.agy-diff { padding: 6px 0; overflow: hidden }
.agy-diff > p { padding: 4px 12px; color: ${theme.textSecondary}; font-size: 12px }
.agy-diff > div { display: grid; grid-template-columns: 44px 44px 22px minmax(0, 1fr); padding-right: 12px }
.agy-diff code { min-height: 20px; font: inherit }
.agy-diff span { color: ${theme.textTertiary}; text-align: right; white-space: nowrap; user-select: none }
.agy-diff span:nth-child(3) { color: inherit; text-align: center }
.agy-diff > [data-kind=added] { background: ${tint(theme.green, 14)} }
.agy-diff > [data-kind=removed] { background: ${tint(theme.red, 12)} }
.agy-diff :is([data-kind=hunk], [data-kind=no-newline], i) { color: ${theme.textTertiary} }
@media (max-width: 720px) {
  .agy :is(.agy-run-body, .agy-outcome, .agy-parts, .agy-steer) { margin-left: 8px }
  .agy-diff > div { grid-template-columns: 28px 28px 16px minmax(0, 1fr) }
}
`;

export const STYLE = COMMON + LIGHTS + PANEL + RUNS;
