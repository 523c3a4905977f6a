/** The page's line to the plugin. */
import { callRoute } from '@dsh-gangway/dsh-compat/browser';
import { useEffect, useRef, useState } from 'react';
import { ROUTE } from '../names.ts';
import type { Overview, Replies } from '../settings/wire.ts';

const RELOAD_MS = 2000;

export function callHost<Name extends keyof Replies>(operation: Name, input?: object): Promise<Replies[Name]> {
  return callRoute(ROUTE, operation, input);
}

/** Follows the host while the page is in sight, because config.yaml, agy and the quota all change outside it. */
export function useOverview(): { overview?: Overview; error?: string; reload: () => Promise<void> } {
  const [state, setState] = useState<{ overview?: Overview; error?: string }>({});
  const requests = useRef({ latest: 0, open: 0 }).current;

  async function reload(): Promise<void> {
    const request = ++requests.latest;
    requests.open += 1;
    const next = await callHost('overview').then(
      (overview) => ({ overview, error: undefined }),
      ({ message }: Error) => ({ error: message }),
    );
    requests.open -= 1;
    // A slow reply from before a save would bring the old values back.
    if (request === requests.latest) setState((last) => ({ ...last, ...next }));
  }

  useEffect(() => {
    void reload();
    const timer = setInterval(() => document.hidden || requests.open > 0 || void reload(), RELOAD_MS);
    return () => clearInterval(timer);
  }, []);
  return { ...state, reload };
}
