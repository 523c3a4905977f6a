import { liveValue } from '@dsh-gangway/dsh-compat/browser';
import { useMemo, useRef, useState } from 'react';
import { ROUTE, type View } from '../wire.ts';
import { Lights } from './lights.tsx';
import { Panel } from './panel.tsx';
import type { T } from './text/words.ts';

interface Props {
  readonly sessionId: string;
  readonly t: T;
}

/** What the session header holds. A panel never outlives the session that it was opened in. */
export function Indicator({ sessionId, t }: Props) {
  return <SessionIndicator key={sessionId} sessionId={sessionId} t={t} />;
}

function SessionIndicator({ sessionId, t }: Props) {
  const useView = useMemo(() => liveValue<View>(ROUTE, 'status', { sessionId }), [sessionId]);
  const { value: view, error } = useView();
  const [openPath, setOpenPath] = useState<string>();
  const root = useRef<HTMLDivElement>(null);
  const isOffline = error !== undefined;

  function close(): void {
    setOpenPath(undefined);
    // The browser returns the focus to the light that opened the panel, unless that light has gone out.
    const lights = root.current?.querySelector('.agy-lights');
    if (!lights?.contains(document.activeElement)) lights?.querySelector('button')?.focus();
  }

  if (!view) return null;
  return (
    <div className="agy" ref={root}>
      {!isOffline && <Lights view={view} onOpen={setOpenPath} t={t} />}
      {openPath !== undefined && (
        <Panel {...{ sessionId, isOffline, t }} view={view} path={openPath} onChoose={setOpenPath} onClose={close} />
      )}
    </div>
  );
}
