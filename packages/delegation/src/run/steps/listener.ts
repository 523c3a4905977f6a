/** Follows agy's events during a turn. */
import { reportSteps } from '@dsh-gangway/agy-access';
import { dirsOf, warnOf } from '@dsh-gangway/history';
import { readOutside } from '@dsh-gangway/reader';
import type { AgyEvent } from '@dsh-gangway/stream-json';
import type { RunContext } from '../context.ts';
import type { Held } from '../resources.ts';

export interface Heard {
  readonly lastStep?: string;
  readonly model?: string;
  /** The file in the user's own project that an isolated run began to edit. */
  readonly breach?: string;
  readonly warnings: readonly string[];
}

export interface Listener {
  readonly onEvent: (event: AgyEvent) => void;
  /** Aborted when the turn must be stopped. */
  readonly signal: AbortSignal;
  heard(): Heard;
}

export function listen(
  context: RunContext,
  { workplace, launch }: Held,
  onConversation: (id: string) => void,
): Listener {
  const { task, live, caller, mask, hear } = context;
  const { cwd } = workplace;
  const stop = new AbortController();
  const readElsewhere = new Set<string>();
  const heard: { -readonly [Key in keyof Heard]?: Heard[Key] } = {};
  const showStep = reportSteps(live.activity, {
    cwd,
    reword: (text) => mask(workplace.toUser(text)),
    onStep(step) {
      heard.lastStep = step;
      caller.onStep?.(step);
    },
  });

  function onEvent(event: AgyEvent): void {
    showStep(event);
    if (event.type === 'init') heard.model = event.model;
    if (event.type !== 'step') return;
    if (event.tool) {
      heard.breach ??= workplace.onTool(event);
      if (heard.breach) stop.abort();
      const path = launch.access === 'read-only' && readOutside(event, dirsOf({ ...task, cwd }));
      if (path) readElsewhere.add(path);
    } else if (event.text) hear(event.text);
    else if (event.conversationId) onConversation(event.conversationId);
  }

  return {
    onEvent,
    signal: stop.signal,
    heard: () => ({ ...heard, warnings: warnOf("agy read outside the run's directories", [...readElsewhere]) }),
  };
}
