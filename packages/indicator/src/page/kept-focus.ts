import { type RefObject, useEffect } from 'react';

/**
 * Many buttons here vanish once they have done their work, and the browser then drops the keyboard's focus. This
 * gives it to the nearest element around that button which is still there and has a `tabindex`.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    let around: EventTarget[] = [];
    const remember = (event: FocusEvent) => {
      around = event.composedPath();
    };
    const observer = new MutationObserver(() => {
      if (document.activeElement !== document.body) return;
      const remaining = around.filter((each) => each instanceof HTMLElement && each.isConnected) as HTMLElement[];
      if (remaining[0] !== around[0])
        remaining.find((each) => each.hasAttribute('tabindex'))?.focus({ preventScroll: true });
    });
    element.addEventListener('focusin', remember);
    observer.observe(element, { childList: true, subtree: true });
    return () => {
      element.removeEventListener('focusin', remember);
      observer.disconnect();
    };
  }, []);
}
