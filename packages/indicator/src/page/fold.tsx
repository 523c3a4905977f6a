import { type ReactNode, useState } from 'react';
import { Icon } from './icons.tsx';

interface Props {
  readonly summary: ReactNode;
  /** Buttons at the end of the summary's row. */
  readonly actions?: ReactNode;
  /** Shown under the summary, open or not. */
  readonly notice?: ReactNode;
  /** On a narrow screen the actions go below the summary. */
  readonly wraps?: boolean;
  readonly startsOpen?: boolean;
  /** Mounted only while open, so that nothing is fetched or drawn for a closed fold. */
  readonly children: ReactNode;
}

export function Fold({ summary, actions, notice, wraps, startsOpen = false, children }: Props) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <>
      <div className={wraps ? 'agy-row agy-wraps' : 'agy-row'}>
        <button type="button" className="agy-fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon shape="chevron" />
          {summary}
        </button>
        {actions}
      </div>
      {notice}
      {isOpen && children}
    </>
  );
}
