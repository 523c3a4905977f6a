/** A tool call's arguments, with its directories found and its conversation's defaults filled in. */
import { isAbsolute, resolve } from 'node:path';
import type { Services } from '@dsh-gangway/agy-access';
import { AttachmentError, checkAttachments } from '@dsh-gangway/agy-runner';
import { findRun, hasEnded, heldChanges, type Mode, newRunId } from '@dsh-gangway/history';
import { isStrayDirectory, realPathIfAny } from '@dsh-gangway/store';
import { refuseShellLine } from '@dsh-gangway/system';
import type { Caller, RunToolName } from '../contract/backend.ts';
import { refusal } from '../contract/refusals.ts';
import type { Arguments } from '../contract/tools.ts';
import { type Conversation, type ConversationIsolation, readConversation } from '../conversations.ts';
import { realDirectory } from './directories.ts';
import { conversationMeant } from './follow-up.ts';

/** What decides which agy process can serve a run. */
export interface ProcessSettings {
  /** The user's directory. In an isolated run, agy works in its twin in the copy. */
  readonly cwd: string;
  readonly addDirs: readonly string[];
  readonly mode: Mode | 'auto';
  readonly model?: string;
  readonly effort?: string;
  readonly schema?: object;
  /** Nobody named the directory, and it is no project. */
  readonly strayCwd: boolean;
}

/** All of it is JSON, so that another process can carry it out. */
export interface Task extends ProcessSettings {
  readonly runId: string;
  readonly prompt: string;
  /** Full paths. */
  readonly files: readonly string[];
  /** The changes to show agy: `uncommitted`, or a range of revisions. */
  readonly diff?: string;
  readonly conversationId?: string;
  /** Where the conversation has worked so far, and so what it may have read. */
  readonly earlierDirs: readonly string[];
  /** The mode that later turns of the conversation default to. A mere question leaves it as it is. */
  readonly conversationMode: Mode | 'auto';
  readonly timeoutSec?: number;
  readonly check?: string;
  readonly isolation?: Isolation;
  /** The tasks of a parallel call's parts. */
  readonly parts?: readonly Task[];
  readonly partOf?: string;
}

/** `hold` and `check` are what a follow-up inherits; `runIds` name the held work that the copy starts with. */
export interface Isolation extends ConversationIsolation {
  /** Whether the run applies its own work. A part leaves that to its call if the call has a check. */
  readonly applies: boolean;
  /** The conversation has worked in the copy before, so even a question belongs there. */
  readonly isInherited: boolean;
  /** `cwd` as the caller spells it, perhaps through a link. */
  readonly spelledCwd: string;
}

export type RunArguments = Partial<Arguments<'agy_continue'> & Arguments<'agy_ask'> & Arguments<'agy_parallel'>>;

const MAX_PROMPT_BYTES = 10 * 1024 * 1024;

export function resolveTask(services: Services, tool: RunToolName, args: RunArguments, caller: Caller): Task {
  const { home, env } = services;
  const { prompts, prompt = listOf(prompts), schema, diff } = args;
  if (Buffer.byteLength(prompt) > MAX_PROMPT_BYTES) throw refusal('prompt-too-large');
  const named = args.cwd === undefined ? undefined : realDirectory(args.cwd, caller.cwd, 'cwd');
  const here = () => named ?? realDirectory('.', caller.cwd, 'cwd');
  const conversationId = tool === 'agy_continue' ? conversationMeant(home, args, here) : args.conversationId;
  const earlier = conversationId === undefined ? undefined : readConversation(home, conversationId);
  const inherited = inheritedSettings(earlier);
  const cwd = named ?? (earlier ? realDirectory(earlier.cwd, '/', 'cwd') : here());
  const mode = tool === 'agy_ask' ? 'plan' : (args.mode ?? inherited.mode);
  if (args.check !== undefined && mode === 'plan') throw refusal('check-in-plan');
  const fault = args.check && refuseShellLine(args.check, { cwd, env });
  if (fault) throw refusal('bad-argument', { fault });

  const addDirs = (args.addDirs ?? inherited.addDirs).map((dir) => realDirectory(dir, cwd, 'addDirs'));
  const isolation = isolationOf(home, args, earlier, resolve(caller.cwd, args.cwd ?? '.'));
  if (isolation && addDirs.length > 0) throw refusal('isolated-add-dirs', {});
  const task: Task = {
    runId: newRunId(),
    prompt,
    files: attachments(args.files, named ?? caller.cwd),
    diff,
    conversationId,
    earlierDirs: earlier ? [earlier.cwd, ...earlier.addDirs] : [],
    conversationMode: tool === 'agy_ask' && earlier ? earlier.mode : mode,
    check: args.check ?? (mode === 'plan' ? undefined : isolation?.check),
    schema,
    cwd,
    mode,
    addDirs,
    isolation,
    model: args.model ?? inherited.model,
    effort: args.effort ?? (args.model === undefined ? inherited.effort : undefined),
    timeoutSec: args.timeoutSec ?? earlier?.timeoutSec,
    strayCwd: !isAbsolute(args.cwd ?? '') && (cwd === earlier?.cwd ? earlier.strayCwd : isStrayDirectory(cwd, env)),
  };
  return prompts ? { ...task, parts: prompts.map((each) => partOf(task, each)) } : task;
}

/** A conversation that edited goes on as `auto`, so that it can still be asked questions in a read-only session. */
export function inheritedSettings(
  earlier?: Conversation,
): Pick<ProcessSettings, 'addDirs' | 'mode' | 'model' | 'effort'> {
  return {
    addDirs: earlier?.addDirs ?? [],
    mode: earlier?.mode === 'plan' ? 'plan' : 'auto',
    model: earlier?.model,
    effort: earlier?.effort,
  };
}

/** The real paths of the files to show agy. */
export function attachments(files: readonly string[] = [], base: string): string[] {
  const paths = files.map((file) => realPathIfAny(resolve(base, file)));
  try {
    checkAttachments(paths);
  } catch (error) {
    throw error instanceof AttachmentError ? refusal('bad-argument', { fault: error.message }) : error;
  }
  return paths;
}

const listOf = (prompts: readonly string[] = []) =>
  prompts.map((prompt, index) => `${index + 1}. ${prompt}`).join('\n\n');

function isolationOf(
  home: string,
  args: RunArguments,
  earlier: Conversation | undefined,
  spelledCwd: string,
): Isolation | undefined {
  const before = earlier?.isolation;
  if (!before && !args.isolate && !args.hold && !args.prompts) return undefined;
  const hold = args.hold ?? before?.hold ?? false;
  // A run that is still at work may yet leave some.
  const runIds = (before?.runIds ?? []).filter((runId) => {
    const run = findRun(home, runId);
    return run && (!hasEnded(run) || heldChanges(run).length > 0);
  });
  return {
    copyName: before?.copyName ?? newRunId(),
    hold,
    applies: !hold,
    check: args.check ?? (runIds.length > 0 ? before?.check : undefined),
    runIds,
    isInherited: before !== undefined,
    spelledCwd,
  };
}

/** The call's check would fail in a part, on the unfinished work of the others. */
function partOf(call: Task, prompt: string): Task {
  const runId = newRunId();
  const isolation = call.isolation && {
    ...call.isolation,
    copyName: runId,
    applies: call.isolation.applies && !call.check,
  };
  return { ...call, runId, prompt, isolation, check: undefined, partOf: call.runId };
}
