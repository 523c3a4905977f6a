/** `/agy`, which answers without a model turn. */
import {
  type Backend,
  type Caller,
  callTool,
  failedReply,
  type Reply,
  renderFindings,
  renderUndo,
  runAndPaths,
} from '@dsh-gangway/delegation/contract';
import { type Dsh, registerCommand } from '@dsh-gangway/dsh-compat';
import type { Binding } from './binding.ts';
import { callerFor } from './caller.ts';
import { textOrThrow } from './tools.ts';

const HINT = 'status | quota | diff [run] [path] | undo [run] [paths] [--all] [--redo] | apply [run] [paths] | doctor';

export function addCommand(dsh: Dsh, { backend }: Binding): void {
  registerCommand(dsh, {
    name: 'agy',
    description: "Show agy's status, quota or changes, undo or apply a run, or check the set-up",
    hint: HINT,
    run: async (input, { agent, signal }) =>
      textOrThrow(await answer(await backend(), input, callerFor(dsh, agent), signal)),
  });
}

async function answer(backend: Backend, input: string, caller: Caller, signal?: AbortSignal): Promise<Reply> {
  const [verb = 'status', ...words] = [...input.matchAll(/"([^"]+)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const flags = words.filter((word) => word.startsWith('--'));
  const { runId, paths: named } = runAndPaths(words.filter((word) => !word.startsWith('--')));
  const paths = named.length > 0 ? named : undefined;

  if (verb === 'status' && words.length === 0) return callTool(backend, 'agy_status', {}, caller, signal);
  if (verb === 'quota' && words.length === 0) return callTool(backend, 'agy_quota', {}, caller, signal);
  if (verb === 'diff' && flags.length === 0 && named.length <= 1)
    return callTool(backend, 'agy_changes', { runId, path: named[0] }, caller, signal);
  if (verb === 'apply' && flags.length === 0) return callTool(backend, 'agy_apply', { runId, paths }, caller, signal);
  if (verb === 'doctor' && words.length === 0) {
    const findings = await backend.query('doctor', {}, caller);
    return { text: renderFindings(findings), isError: findings.some(({ level }) => level === 'problem') };
  }
  if (verb === 'undo' && flags.every((flag) => flag === '--all' || flag === '--redo')) {
    const request = { runId, paths, all: flags.includes('--all'), redo: flags.includes('--redo') };
    return backend.query('undo', request, caller, signal).then(
      (result) => ({
        text: renderUndo(result, `/agy undo ${result.runId} <paths>, or /agy undo ${result.runId} --all`),
        isError: !result.ok,
      }),
      failedReply,
    );
  }
  throw new Error(`That is not an /agy command; use /agy ${HINT}.`);
}
