/** A review of the uncommitted work or of a branch, as findings that an editor can jump to. */
import type { RunResult } from '@dsh-gangway/delegation/contract';
import * as v from 'valibot';
import { type RunOptions, runTool, toolArguments } from '../run/command.ts';
import { printOutcome, printResult } from '../run/report.ts';
import { shellPath } from '../terminal/changes.ts';
import { count } from '../terminal/format.ts';
import { outColors as colors, note, print, printJson, visible } from '../terminal/output.ts';

const SEVERITIES = ['high', 'medium', 'low'] as const;
const COLORS = { high: colors.red, medium: colors.yellow, low: colors.dim };

const PROMPT = `Review these changes. Read the code around them before you judge.
Report only real faults that the changes bring: wrong results, lost data, security holes, missing cases, misleading names.
Give each finding's file as the diff names it, its line in the new version, and what to do about it. If there is none, say so.`;

const SCHEMA = {
  type: 'object',
  required: ['summary', 'findings'],
  properties: {
    summary: { type: 'string' },
    findings: {
      type: 'array',
      items: {
        type: 'object',
        required: ['file', 'line', 'severity', 'message'],
        properties: {
          file: { type: 'string' },
          line: { type: 'integer' },
          severity: { type: 'string', enum: SEVERITIES },
          message: { type: 'string' },
        },
      },
    },
  },
};

const REVIEW = v.object({
  summary: v.optional(v.string(), ''),
  findings: v.array(
    v.object({ file: v.string(), line: v.number(), severity: v.picklist(SEVERITIES), message: v.string() }),
  ),
});

export async function review(base: string | undefined, options: RunOptions): Promise<void> {
  const diff = base === undefined ? 'uncommitted' : base.includes('..') ? base : `${base}...HEAD`;
  const args = { ...(await toolArguments(options)), prompt: PROMPT, diff, schema: SCHEMA };
  await runTool('agy_ask', args, {}, (result) => report(result, options));
}

function report(result: RunResult, { json }: RunOptions): void {
  if (result.failure?.code === 'nothing-to-review') {
    return json ? printJson({ ok: true, summary: '', findings: [] }) : note('There are no changes to review.');
  }
  const { success, output } = v.safeParse(REVIEW, result.output);
  if (!success) {
    const message = "agy's answer is no list of findings; read it as it is, or try another model.";
    const failed: RunResult = result.ok
      ? { ...result, ok: false, status: 'ERROR', failure: { kind: 'unknown', message } }
      : result;
    process.exitCode ||= 1;
    return json ? printJson(failed) : printResult(failed);
  }

  const findings = output.findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  if (json) return printJson({ ...result, summary: output.summary, findings });
  for (const { file, line, severity, message } of findings)
    print(`${shellPath(result.cwd ?? '.', file)}:${line}: ${COLORS[severity](severity)}: ${visible(message)}`);
  note(`${count(findings.length, 'finding')}. ${visible(output.summary)}`);
  printOutcome(result);
}
