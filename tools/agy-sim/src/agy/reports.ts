/** The commands that agy answers by itself: the model list and the quota. */
import { setTimeout as sleep } from 'node:timers/promises';
import { FAILURES } from '../failures.ts';
import type { Bucket, QuotaGroup } from '../options.ts';
import { appendLog } from '../state.ts';
import { home, invocation, Refusal, since, startOptions } from './context.ts';
import type { Flags } from './flags.ts';
import { models } from './models.ts';
import { hang, jsonLine, printError, printResult, warn } from './output.ts';
import { loadSettings, signInOf } from './settings.ts';

const GROUPS = [
  { name: 'Gemini Models', members: 'Gemini Flash, Gemini Pro', prefix: 'gemini' },
  { name: 'Claude and GPT models', members: 'Claude Opus, Claude Sonnet, GPT-OSS', prefix: '3p' },
];

const WINDOWS = [
  { window: 'weekly', name: 'Weekly Limit Remaining', hours: 168 },
  { window: '5h', name: 'Five Hour Limit Remaining', hours: 5 },
];

/** Prints a report and returns the exit code. */
export async function report(name: 'models' | 'usage', format: string, flags: Flags): Promise<number> {
  const signIn = signInOf(loadSettings(flags.settings));
  appendLog(home, 'probes', { name, signIn, ...invocation });
  const { probe = {}, startupFailure } = startOptions;
  if (name === 'models') warn('Fetching available models...');
  if (probe.hang) await hang();
  if (probe.delayMs) await sleep(probe.delayMs);
  const failure = probe.fail ?? startupFailure;
  if (failure === 'junk') {
    process.stdout.write('<html>not a report</html>\n');
    return 0;
  }
  if (failure === 'auth' && name === 'models') throw new Refusal(1, 'Error: Please sign in to view available models');
  if (failure === 'auth' && flags.print) {
    // It has opened a browser, and waits for someone to sign in there.
    printError(FAILURES['sign-in-url']);
    await sleep(60_000);
  }
  if (failure) {
    printResult(format, { status: 'ERROR', error: FAILURES[failure].error });
    printError({ ...FAILURES[failure], early: true });
    return 1;
  }
  if (name === 'usage' && signIn === 'api-key' && since('1.5.11'))
    throw new Refusal(2, 'Error: /usage is unavailable with an API key');
  const { response, data } = name === 'models' ? modelList() : usage();
  if (format === 'stream-json') process.stdout.write(jsonLine({ event: 'command_result', command: { name, data } }));
  printResult(format, { response, command: { name, data } });
  return 0;
}

function modelList() {
  return { response: models.map(({ id, label }) => `${id}\t${label}\n`).join(''), data: { models } };
}

function usage() {
  const groups = startOptions.quotaGroups ?? configuredGroups();
  const rows = groups.flatMap((group) =>
    group.buckets.map(({ name, disabled, remaining_fraction = 0, reset_time = '' }) => {
      const left = disabled ? 'disabled' : `${Math.round(remaining_fraction * 100)}%`;
      return `${group.name}\t${name}\t${left}\t${reset_time}\n`;
    }),
  );
  return { response: rows.join(''), data: { description: 'Models in a group share its limits.', groups } };
}

function configuredGroups(): QuotaGroup[] {
  return GROUPS.map(({ name, members, prefix }) => ({
    name,
    description: `Models within this group: ${members}`,
    buckets: WINDOWS.flatMap(({ hours, ...labels }) => {
      const id = `${prefix}-${labels.window}`;
      const given = startOptions.quota?.[id];
      if (given === null) return [];
      const {
        remaining = 1,
        resetTime,
        disabled,
      }: Bucket = typeof given === 'number' ? { remaining: given } : (given ?? {});
      const wholeWindow = new Date(Date.now() + hours * 3_600_000).toISOString().replace(/\.\d+/, '');
      const reset_time = resetTime ?? (disabled ? undefined : wholeWindow);
      return [{ id, ...labels, remaining_fraction: remaining, reset_time, disabled }];
    }),
  }));
}
