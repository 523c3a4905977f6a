/** The simulated `agy`. */
import { appendLog } from '../state.ts';
import { argv, home, invocation, Refusal, since, version } from './context.ts';
import { type Flags, helpText, parseFlags, unknownFlag } from './flags.ts';
import { exit, warn } from './output.ts';
import { report } from './reports.ts';
import { loadSettings } from './settings.ts';
import { serve } from './serve.ts';

async function main(): Promise<number> {
  if (argv.some((arg) => /^--?version$/.test(arg))) {
    appendLog(home, 'probes', { name: 'version', ...invocation });
    process.stdout.write(`${version}\n`);
    return 0;
  }
  if (/^(--?h|-{0,2}help)$/.test(argv[0] ?? '')) {
    appendLog(home, 'probes', { name: 'help', ...invocation });
    warn(helpText());
    return 0;
  }
  let flags: Flags;
  let probe: ReturnType<typeof findReport>;
  try {
    flags = parseFlags(argv);
    probe = findReport(flags);
  } catch (error) {
    appendLog(home, 'starts', invocation);
    throw error;
  }
  return probe ? report(...probe, flags) : serve(flags);
}

function findReport(flags: Flags): [name: 'models' | 'usage', format: string] | undefined {
  const [command, ...args] = flags.rest;
  const format = flags['output-format'] ?? 'text';
  if (command === 'models') {
    if (args[0] !== undefined) throw unknownFlag(args[0]);
    return ['models', since('1.1.12') ? format : 'text'];
  }
  if (command === 'usage' && since('1.5.22')) {
    const own = parseFlags(args.map((arg) => (arg === '--json' ? '--output-format=json' : arg)));
    return ['usage', own['output-format'] ?? format];
  }
  if (command !== undefined) throw new Refusal(2, `Error: unexpected argument "${command}".`);
  // Otherwise the text goes to the model, and costs a turn.
  const expands = since('1.1.11') && !flags['disable-slash-commands'] && flags['input-format'] !== 'stream-json';
  const asksForUsage = expands && /^\/(usage|quota)$/.test(flags.print ?? '');
  return asksForUsage && !loadSettings(flags.settings).disableSlashCommands ? ['usage', format] : undefined;
}

const exitCode = await main().catch((error: unknown) => {
  if (!(error instanceof Refusal)) throw error;
  warn(error.message);
  return error.exitCode;
});
await exit(exitCode);
