/** The frame of a plugin's browser half. One throw while it loads would replace DSH's whole page with an error. */
import type { Dispose } from '../context.ts';
import type { Language } from '../language.ts';

/** Fills each `{name}` in the text from `values`. */
export type Translate<Key extends string = string> = (key: Key, values?: Record<string, string | number>) => string;

export interface PageContext {
  effect(start: () => Dispose): unknown;
  readonly slots: {
    inject(slot: string, register: () => Dispose): unknown;
    register(options: object, component: unknown): Dispose;
  };
  readonly locale: {
    register(namespace: string, dictionaries: object): Dispose;
    bind(namespace: string): Translate;
  };
}

export interface SlotEntry {
  readonly id: string;
  readonly order: number;
  /** The namespace of the component's `t`, which follows a switch of language. */
  readonly locale?: string;
  /** The name of a settings page. */
  readonly label?: () => string;
}

/** The slots that every version has, and the props that they pass beside `t`. */
export interface SlotProps {
  'conversation.session.header.actions': { readonly sessionId: string };
  'conversation.session.header.utilities': { readonly sessionId: string };
  'settings.section': { readonly close: () => void };
}

/** What a browser half exports as `inject`. */
export const PAGE_SERVICES = ['slots', 'locale'];

function contain<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    console.error('A Gangway plugin could not add itself to the page.', error);
    return undefined;
  }
}

/** Makes a browser half's `apply`, which never throws. */
export function safePageApply(setUp: (ctx: PageContext) => void): (ctx: PageContext) => void {
  return (ctx) => contain(() => setUp(ctx));
}

/** DSH itself contains a component that throws while it renders. */
export function addToSlot<Slot extends keyof SlotProps>(
  ctx: PageContext,
  slot: Slot,
  entry: SlotEntry,
  component: (props: SlotProps[Slot] & { readonly t: Translate }) => unknown,
): void {
  const register = () => contain(() => ctx.slots.register({ name: slot, ...entry }, component)) ?? (() => {});
  contain(() => ctx.slots.inject(slot, register));
}

/** Returns a `t` for code outside components. */
export function addTranslations<Key extends string>(
  ctx: PageContext,
  namespace: string,
  dictionaries: Readonly<Record<Language, Readonly<Record<Key, string>>>>,
): Translate<Key> {
  ctx.effect(() => ctx.locale.register(namespace, dictionaries));
  return ctx.locale.bind(namespace);
}

/** Adds a style sheet for as long as the plugin runs. */
export function addStyle(ctx: PageContext, css: string): void {
  ctx.effect(() => {
    const style = document.head.appendChild(document.createElement('style'));
    // DSH gives an unmarked sheet to the next plugin that loads, and removes it with that plugin.
    style.dataset.plugin = 'gangway';
    style.textContent = css;
    return () => style.remove();
  });
}
