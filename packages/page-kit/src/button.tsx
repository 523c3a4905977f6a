import type { ComponentPropsWithoutRef } from 'react';

interface ButtonProps extends ComponentPropsWithoutRef<'button'> {
  readonly primary?: boolean;
}

/** A small button like DSH's own. While `disabled` it keeps the keyboard's focus, which a native one would drop. */
export function Button({ primary, disabled, onClick, ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={primary ? 'gw-button gw-primary' : 'gw-button'}
      aria-disabled={disabled}
      // By the second click of a double click, Undo may have become Redo, or another row's button may be here.
      onClick={(event) => (disabled || event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      {...props}
    />
  );
}
