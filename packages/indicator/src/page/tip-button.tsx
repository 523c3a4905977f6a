import { type ComponentPropsWithoutRef, type SyntheticEvent, useEffect, useId, useState } from 'react';

interface Props extends ComponentPropsWithoutRef<'button'> {
  /** The tooltip's lines. */
  readonly tip: () => readonly string[];
  readonly onClick: () => void;
}

/** A button that opens the panel, with a tooltip for the pointer and the keyboard alike. */
export function TipButton({ tip, onClick, ...props }: Props) {
  const id = useId();
  const [place, setPlace] = useState<{ top: number; right: number }>();
  const hide = () => setPlace(undefined);

  function show({ currentTarget }: SyntheticEvent): void {
    const { bottom, right } = currentTarget.getBoundingClientRect();
    setPlace({ top: bottom + 6, right: innerWidth - right });
  }

  useEffect(() => {
    if (!place) return;
    const hideOnEscape = ({ key }: KeyboardEvent) => key === 'Escape' && setPlace(undefined);
    document.addEventListener('keydown', hideOnEscape);
    addEventListener('resize', hide);
    return () => {
      document.removeEventListener('keydown', hideOnEscape);
      removeEventListener('resize', hide);
    };
  }, [place]);

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        aria-describedby={place && id}
        onPointerEnter={show}
        onPointerLeave={hide}
        onFocus={(event) => event.currentTarget.matches(':focus-visible') && show(event)}
        onBlur={hide}
        onClick={() => {
          hide();
          onClick();
        }}
        {...props}
      />
      {place && (
        <div
          id={id}
          role="tooltip"
          aria-live="off"
          className="agy-tip"
          style={{ ...place, maxWidth: `min(420px, 100vw - ${place.right + 8}px)` }}
        >
          {tip().map((line, index) => (
            <div key={index}>{line}</div>
          ))}
        </div>
      )}
    </>
  );
}
