/** Why a request goes no further. A sentence that names a parameter lets each host spell that name its own way. */
import { type Failure, refusalsOf } from '@dsh-gangway/tool-kit';

type Spell = (parameter: string) => string;
type OfDir = { dir: string };
type OfWorkspace = { workspace: string };

const asInTools: Spell = (parameter) => parameter;

const SENTENCES = {
  'bad-argument': [
    'BAD_ARGS',
    ({ parameter, fault }: { parameter?: string; fault: string }, spell = asInTools) => {
      if (parameter === undefined) return fault;
      return `${spell(parameter) === parameter ? 'The ' : ''}${spell(parameter)} ${fault}`;
    },
  ],
  'no-directory': [
    'BAD_ARGS',
    ({ dir, parameter }: OfDir & { parameter: string }, spell = asInTools) =>
      `There is no directory ${JSON.stringify(dir)}; set ${spell(parameter)} to one that exists.`,
  ],
  'stray-directory': [
    'BAD_ARGS',
    ({ dir }: OfDir, spell = asInTools) =>
      `An editing run would default to ${dir}; give the project's full path as ${spell('cwd')}.`,
  ],
  'no-root': ['BAD_ARGS', () => "The client did not tell its root directory; give the project's full path as cwd."],
  'empty-word': ['BAD_ARGS', () => 'An argument is empty; give a run from "gangway runs", or a path.'],
  'prompt-too-large': [
    'BAD_ARGS',
    () => 'The prompt is over 10 MB; put the material in files, and name them in the prompt.',
  ],
  'check-in-plan': [
    'BAD_ARGS',
    () => 'A check runs after edits, which mode plan forbids; leave it out, or use mode accept-edits.',
  ],
  'isolated-add-dirs': [
    'BAD_ARGS',
    (_: object, spell = asInTools) =>
      `An isolated run works in a copy of one project; leave ${spell('addDirs')} out, or run in place.`,
  ],
  'secret-in-check': [
    'BAD_ARGS',
    () =>
      "An isolated run stores its check, and this one holds a secret's value; use the variable instead, which the user can add to passEnv in config.yaml.",
  ],
  'conversation-not-begun': [
    'BAD_ARGS',
    ({ runId }: { runId: string }) => `Run ${runId} has not begun its conversation yet; wait for it first.`,
  ],
  'several-under-way': [
    'BAD_ARGS',
    ({ dir, runs }: OfDir & { runs: string }) => `Several runs are under way in ${dir}; name one of ${runs}.`,
  ],
  'which-run': ['BAD_ARGS', () => 'A wait needs one run; give either runId or latest.'],
  'which-conversation': ['BAD_ARGS', () => 'A follow-up needs one conversation; give either conversationId or latest.'],
  'no-conversation': [
    'BAD_ARGS',
    ({ dir }: OfDir, spell = asInTools) =>
      `There is no earlier conversation in ${dir}; start a new one, or give its directory as ${spell('cwd')}.`,
  ],
  'run-without-conversation': [
    'BAD_ARGS',
    ({ runId }: { runId: string }) => `Run ${runId} has no conversation with agy to go on in; start a new run.`,
  ],
  'run-of-task': [
    'BAD_ARGS',
    ({ task }: { task: string }) =>
      `That is DSH's task ${task}, not agy's work; go on with dsh_followup, or in DSH Web.`,
  ],
  'parallel-call': [
    'BAD_ARGS',
    ({ runId, parts }: { runId: string; parts: string }) =>
      `Run ${runId} is a parallel call; name one of its parts: ${parts}.`,
  ],
  'nothing-to-review': [
    'BAD_ARGS',
    ({ what }: { what: string }) => `There are no changes in ${what}; name another range, or leave the diff out.`,
  ],
  'outside-workspace': [
    'NOT_PERMITTED',
    ({ dir, workspace }: OfDir & OfWorkspace) =>
      `${dir} is outside this session's workspace, ${workspace}; only full access reaches it.`,
  ],
  'unreadable-path': [
    'NOT_PERMITTED',
    ({ path }: { path: string }) => `This session's sandbox may not read ${path}, and agy could.`,
  ],
  'unwritable-path': [
    'NOT_PERMITTED',
    ({ path }: { path: string }) => `This session's sandbox may not write to ${path}; only the user can allow that.`,
  ],
  'read-only-session': [
    'NOT_PERMITTED',
    () => 'Nothing may be changed while this session is read-only or planning; only the user can change that.',
  ],
  'untrusted-workspace': [
    'NOT_PERMITTED',
    ({ workspace }: OfWorkspace) =>
      `Nobody has agreed to agy editing ${workspace}; the user can add it to trustedWorkspaces in Gangway's config.yaml.`,
  ],
  'trust-declined': [
    'NOT_PERMITTED',
    ({ workspace }: OfWorkspace) => `The user declined to let agy edit ${workspace}.`,
  ],
  'project-code': [
    'NOT_PERMITTED',
    ({ file, dir }: OfDir & { file: string }) =>
      `${file} could override the rules that keep a plan run read-only; the user can read it, and then add ${dir} to trustedWorkspaces.`,
  ],
} as const;

export const refusal = refusalsOf(SENTENCES);

/** The failure's sentence, for a host whose users know the parameters by other names. */
export function wordFailure(
  { code = '', facts = {}, message }: Pick<Failure, 'code' | 'facts' | 'message'>,
  spell: Spell,
): string {
  if (!Object.hasOwn(SENTENCES, code)) return message;
  return SENTENCES[code as keyof typeof SENTENCES][1](facts as never, spell);
}
