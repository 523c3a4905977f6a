/** A tool call's arguments, with its directories found and its conversation's defaults filled in. */
import { dirname, isAbsolute } from 'node:path';
import { userHome } from '@dsh-gangway/agy-runner';
import { listActivities, readProject, realPathIfAny } from '@dsh-gangway/store';
import { parseArguments, realDirectory } from '../arguments.ts';
import type { Caller, RunToolName } from '../contract/backend.ts';
import type { Mode } from '../contract/results.ts';
import type { Arguments } from '../contract/tools.ts';
import { type ConversationRecord, type RunRecord, readConversation } from '../history/records.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';

/** What decides which agy process can serve a run. */
export interface Settings {
  readonly cwd: string;
  readonly addDirs: readonly string[];
  readonly mode: Mode | 'auto';
  readonly model?: string;
  readonly effort?: string;
  readonly schema?: object;
  /** Nobody named the directory, and it is the home or the root. */
  readonly strayCwd: boolean;
}

export interface Task extends Settings {
  readonly prompt: string;
  readonly conversationId?: string;
  /** Where the conversation has worked so far, and so what it may have read. */
  readonly earlierDirs: readonly string[];
  readonly timeoutSec?: number;
  readonly check?: string;
}

const MAX_PROMPT_BYTES = 10 * 1024 * 1024;

export function resolveTask(services: Services, tool: RunToolName, given: unknown, caller: Caller): Task {
  const args: Arguments<'agy_continue'> = parseArguments(tool, given);
  const { prompt, check, schema } = args;
  if (Buffer.byteLength(prompt) > MAX_PROMPT_BYTES) {
    throw new Refusal('BAD_ARGS', 'The prompt is over 10 MB; put the material in files, and name them in the prompt.');
  }
  const named = args.cwd === undefined ? undefined : realDirectory(args.cwd, caller.cwd, 'cwd');
  const here = () => named ?? realDirectory('.', caller.cwd, 'cwd');
  const conversationId = tool === 'agy_continue' ? conversationOf(services, args, here) : undefined;
  const earlier = conversationId === undefined ? undefined : readConversation(services.home, conversationId);
  const inherited = inheritedSettings(earlier);
  const cwd = named ?? (earlier ? realDirectory(earlier.cwd, '/', 'cwd') : here());
  const mode = args.mode ?? inherited.mode;
  if (check !== undefined && mode === 'plan') {
    throw new Refusal(
      'BAD_ARGS',
      'A check runs after edits, which mode plan forbids; leave it out, or use mode accept-edits.',
    );
  }
  return {
    prompt,
    conversationId,
    earlierDirs: earlier ? [earlier.cwd, ...earlier.addDirs] : [],
    check,
    schema,
    cwd,
    mode,
    addDirs: (args.addDirs ?? inherited.addDirs).map((dir) => realDirectory(dir, cwd, 'addDirs')),
    model: args.model ?? inherited.model,
    effort: args.effort ?? (args.model === undefined ? inherited.effort : undefined),
    timeoutSec: args.timeoutSec ?? earlier?.timeoutSec,
    strayCwd: !isAbsolute(args.cwd ?? '') && (cwd === earlier?.cwd ? earlier.strayCwd : isStray(services, cwd)),
  };
}

/** A conversation that edited goes on as `auto`, so that it can still be asked questions in a read-only session. */
export function inheritedSettings(
  earlier?: ConversationRecord,
): Pick<Settings, 'addDirs' | 'mode' | 'model' | 'effort'> {
  return {
    addDirs: earlier?.addDirs ?? [],
    mode: earlier?.mode === 'plan' ? 'plan' : 'auto',
    model: earlier?.model,
    effort: earlier?.effort,
  };
}

/** GUI hosts start their servers in the home or the root directory, which nobody means to hand over. */
export function isStray({ env }: Services, dir: string): boolean {
  return dirname(dir) === dir || dir === realPathIfAny(userHome(env));
}

function conversationOf(
  { home }: Services,
  { conversationId, latest }: Arguments<'agy_continue'>,
  here: () => string,
): string {
  if (Boolean(latest) === (conversationId !== undefined)) {
    throw new Refusal('BAD_ARGS', 'A follow-up needs one conversation; give either conversationId or latest.');
  }
  if (conversationId !== undefined) return conversationId;
  const dir = here();
  // Live ones first: a run that ends in between is then seen twice, rather than not at all.
  const live = listActivities<RunRecord>(home);
  const ended = readProject(home, dir);
  const candidates = [
    { id: ended?.lastConversationId, at: ended?.updatedAt ?? '' },
    ...live
      .filter(({ kind, project }) => kind === 'run' && project === dir)
      .map(({ draft, startedAt }) => ({ id: draft?.result.conversationId, at: startedAt })),
  ];
  const newest = candidates.filter(({ id }) => id).sort((a, b) => (a.at < b.at ? 1 : -1))[0]?.id;
  if (newest) return newest;
  throw new Refusal(
    'BAD_ARGS',
    `There is no earlier conversation in ${dir}; start a new one, or give its directory as cwd.`,
  );
}
