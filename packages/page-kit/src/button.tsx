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
      onClick={disabled ? (event) => event.preventDefault() : onClick}
      {...props}
    />
  );
}
