/** The conversation of a turn: its record, and what a new one must be told. */
import { dirsOf, exchangesOf } from '@dsh-gangway/history';
import { agentKey, withEarlierTurns, withFileList } from '@dsh-gangway/reader';
import { bestEffort } from '@dsh-gangway/store';
import { handedOn, readConversation, writeConversation } from '../../conversations.ts';
import type { Isolation } from '../../request/task.ts';
import type { TurnStep } from '../attempt.ts';
import type { RunContext } from '../context.ts';
import type { Held, Resources } from '../resources.ts';

export interface TurnConversation {
  /** Call it with the id that agy names. */
  readonly onId: (id: string) => void;
  /** The message with whatever the conversation lacks. */
  introduce(message: string): Promise<string>;
  warnings(): string[];
}

/** Records a conversation that goes on before the prompt, so that other hosts' idle processes are out of date even if we die. */
export function openConversation(
  context: RunContext,
  resources: Resources,
  held: Held,
  step: TurnStep,
  isolation?: Isolation,
): TurnConversation {
  const {
    services: { home },
    task,
    live,
    signal,
    mask,
  } = context;
  const { launch, workplace } = held;
  const resumed = held.conversation?.id;
  const asked = step.conversationId === undefined ? undefined : readConversation(home, step.conversationId);
  const left = resumed === undefined ? step.conversationId : undefined;
  const earlier = left === undefined ? asked?.earlier : [...(asked?.earlier ?? []), left];
  const hasMoved = isolation && resumed !== undefined && asked?.copyCwd !== workplace.cwd;
  const moved =
    hasMoved && `From now on the project is at ${workplace.toAgent(live.run.roots[0])}. Use only that path.`;
  let current: string | undefined;

  function remember(id: string): void {
    current = id;
    const { cwd, addDirs, conversationMode: mode, model, effort, timeoutSec, strayCwd } = task;
    // A follow-up that waits behind this run may have added itself.
    const stored = isolation && readConversation(home, id)?.isolation;
    const inCopy = stored?.runIds.includes(task.runId) ? stored : isolation && handedOn(isolation, task.runId);
    const conversation = {
      cwd,
      addDirs,
      mode,
      model,
      effort,
      timeoutSec,
      strayCwd,
      agentKey: agentKey(launch),
      earlier,
      copyCwd: isolation && workplace.cwd,
      isolation: inCopy,
    };
    writeConversation(home, id, conversation, task.runId);
    if (live.run.result.conversationId === id) return;
    live.run = { ...live.run, result: { ...live.run.result, conversationId: id } };
    live.save();
  }

  if (resumed !== undefined) remember(resumed);
  return {
    onId(id) {
      if (current !== undefined) return;
      resources.claimConversation(id);
      // A disk that fills up must not end a turn that is already editing files.
      bestEffort(() => remember(id));
    },
    async introduce(message) {
      const told = left === undefined ? message : withEarlierTurns(message, exchangesOf(home, earlier ?? []));
      const text = [moved, workplace.takeNote(), workplace.toAgent(mask(told))].filter(Boolean).join('\n\n');
      const lacksList = launch.access === 'read-only' && (resumed === undefined || !launch.agent);
      return lacksList ? withFileList(text, dirsOf({ ...task, cwd: workplace.cwd }), signal) : text;
    },
    warnings: () =>
      left !== undefined && current !== undefined
        ? [
            `agy keeps the tools that a conversation began with, so ${left} goes on as ${current}, which was told its earlier turns. Use the new id.`,
          ]
        : [],
  };
}
