import { LATEST_RUN, type RunDetails } from '@dsh-gangway/delegation/contract';
import { query } from '../backend.ts';
import { answerText, closingLine } from '../run/report.ts';
import { changeList } from '../terminal/changes.ts';
import { ago, count, duration, table } from '../terminal/format.ts';
import { outColors as colors, print, printJson, visible, visibleLine } from '../terminal/output.ts';

export async function show(runId: string | undefined, { json }: { readonly json?: boolean }): Promise<void> {
  const run = await query('show', { runId: runId ?? LATEST_RUN });
  if (json) return printJson(run);
  const { check, failure, parts = [] } = run;
  const sections = {
    Prompt: visible(run.prompt),
    Parts: parts
      .map((part, index) => `${index + 1}. ${closingLine(part, colors)}\n${answerText(part)}`.trimEnd())
      .join('\n'),
    Answer: answerText(run),
    Failure: visible(failure?.message ?? ''),
    Warnings: run.warnings.map(visibleLine).join('\n'),
    [`Check: ${check?.passed ? 'passed' : check?.stopped ? 'stopped' : 'failed'}`]: check
      ? visible(`$ ${check.command}\n${check.output}`)
      : '',
    [changesHeading(run)]: changeList(run.changes, run.cwd, colors),
  };
  const shown = Object.entries(sections).filter(([, text]) => text.trim() !== '');
  print([table(factsOf(run)), ...shown.map(([name, text]) => `${colors.bold(name)}\n${text.trimEnd()}`)].join('\n\n'));
}

function factsOf(run: RunDetails): string[][] {
  const facts = {
    Run: run.partOf ? `${run.runId}, a part of ${run.partOf}` : run.runId,
    Status: run.doing ? `${run.status}: ${run.doing}` : run.status,
    Agent: `${run.agent}, ${run.mode}`,
    Model: run.model,
    Directory: run.cwd,
    Started: `${new Date(run.startedAt).toString().slice(0, 24)} (${ago(run.startedAt)})`,
    Time: run.durationSeconds < 60 ? `${run.durationSeconds} s` : duration(run.durationSeconds * 1000, 2),
    Tokens: String(run.totalTokens),
    Conversation: run.conversationId,
  };
  return Object.entries(facts).flatMap(([name, value]) => (value ? [[colors.bold(name), visibleLine(value)]] : []));
}

function changesHeading({ changes, undone, held, applied, replacedBy }: RunDetails): string {
  const states = [
    count(changes.length, 'file'),
    held && `${held} held`,
    applied && 'applied',
    applied === false && !held && (replacedBy ? `taken over by ${replacedBy}` : 'dropped'),
    undone.length > 0 && `${undone.length} undone`,
  ];
  return `Changes: ${states.filter(Boolean).join(', ')}`;
}
