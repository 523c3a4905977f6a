/** `/agy`, which answers without a model turn. */
import { LATEST_RUN, type QueryName } from '@dsh-gangway/delegation/contract';
import { type Dsh, registerCommand } from '@dsh-gangway/dsh-compat';
import type { Binding } from './binding.ts';
import { callerFor } from './caller.ts';
import { textOrThrow } from './tools.ts';

const HINT = 'status | quota | diff [run] [path] | undo [run] [paths] [--all] [--redo] | doctor';

export function addCommand(dsh: Dsh, { backend }: Binding): void {
  registerCommand(dsh, {
    name: 'agy',
    description: "Show agy's status, quota or changes, undo a run, or check the set-up",
    hint: HINT,
    async run(input, { agent, signal }) {
      const [name, args] = parseCommand(input);
      const reply = await (await backend()).query(name, args, callerFor(dsh, agent), signal);
      return textOrThrow(name === 'agy_undo' ? { ...reply, text: inCommandWords(reply.text) } : reply);
    },
  });
}

function parseCommand(input: string): [QueryName, object] {
  const [verb = 'status', ...words] = [...input.matchAll(/"([^"]+)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const flags = words.filter((word) => word.startsWith('--'));
  const [runId = LATEST_RUN, ...paths] = words.filter((word) => !word.startsWith('--'));

  if (verb === 'status' && words.length === 0) return ['agy_status', {}];
  if (verb === 'quota' && words.length === 0) return ['agy_quota', {}];
  if (verb === 'doctor' && words.length === 0) return ['doctor', {}];
  if (verb === 'diff' && flags.length === 0 && paths.length <= 1) return ['agy_changes', { runId, path: paths[0] }];
  if (verb === 'undo' && flags.every((flag) => flag === '--all' || flag === '--redo')) {
    const [all, redo] = [flags.includes('--all'), flags.includes('--redo')];
    return ['agy_undo', { runId, all, redo, ...(paths.length > 0 && { paths }) }];
  }
  throw new Error(`That is not an /agy command; use /agy ${HINT}.`);
}

/** The tool's own advice names its parameters, which a person cannot pass. */
function inCommandWords(text: string): string {
  const runId = /^status=NEEDS_CONFIRMATION run=(\S+)/.exec(text)?.[1];
  if (!runId) return text;
  const advice = `Next: /agy undo ${runId} <paths>, or /agy undo ${runId} --all if none of these holds work to keep.`;
  return text.replace(/^Next: .*$/m, advice);
}
