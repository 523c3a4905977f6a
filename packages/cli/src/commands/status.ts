/** It imports only the store's reading side, which loads no library. */
import { gangwayHome, type ProjectStatus, readStatus, type Status, watchStatus } from '@dsh-gangway/store/status';
import { ago, count, duration } from '../terminal/format.ts';
import { catchInterrupt } from '../terminal/interrupt.ts';
import { jsonText, outColors as colors, print, printJson, visibleLine } from '../terminal/output.ts';

const IDLE_PROJECTS = 10;
const STATE_COLORS = {
  idle: colors.dim,
  queued: colors.cyan,
  running: colors.cyan,
  ok: colors.green,
  failed: colors.red,
  fallback: colors.yellow,
};

// The alternate screen, without a cursor and without wrapping.
const ENTER_SCREEN = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE_SCREEN = '\x1b[?7h\x1b[?25h\x1b[?1049l';

export function status({ watch, json }: { readonly watch?: boolean; readonly json?: boolean }): void {
  const home = gangwayHome();
  if (!watch) return json ? printJson(readStatus(home)) : print(statusLines(readStatus(home)).join('\n'));

  const screen = process.stdout.isTTY && !json && process.env.TERM !== 'dumb' ? openScreen() : undefined;
  const asText = (now: Status) => (json ? jsonText(now) : `${statusLines(now).join('\n')}\n\n`);
  const stop = watchStatus(home, screen ?? ((now) => print(asText(now))));
  catchInterrupt().addEventListener('abort', () => {
    process.exitCode = 0;
    stop();
  });
  process.stdout.once('error', stop);
}

/** Draws each status in place, and again every second, since the times in it move. */
function openScreen(): (now: Status) => void {
  const { stdout } = process;
  let shown: Status | undefined;
  function draw(now = shown): void {
    shown = now;
    const lines = [colors.dim('Watching; Ctrl-C ends.'), '', ...(now ? statusLines(now) : [])];
    stdout.write(`\x1b[H${lines.slice(0, stdout.rows || undefined).join('\x1b[K\n')}\x1b[J`);
  }
  stdout.write(ENTER_SCREEN);
  process.on('exit', () => stdout.write(LEAVE_SCREEN));
  setInterval(() => draw(), 1000).unref();
  return draw;
}

function statusLines({ projects }: Status): string[] {
  if (projects.length === 0) return ['agy is idle, and has had no run yet.'];
  const idle = projects.filter(({ state }) => state === 'idle');
  const lines = [...projects.filter(({ state }) => state !== 'idle'), ...idle.slice(0, IDLE_PROJECTS)].flatMap(
    projectLines,
  );
  const hidden = idle.length - IDLE_PROJECTS;
  return hidden > 0 ? [...lines, colors.dim(`… and ${count(hidden, 'more idle project')}`)] : lines;
}

function projectLines({ project, state, activities, lastStatus, updatedAt }: ProjectStatus): string[] {
  const last = activities.length === 0 ? colors.dim(`  ${lastStatus}, ${ago(updatedAt)}`) : '';
  return [
    `${STATE_COLORS[state](state.padEnd(8))} ${visibleLine(project)}${last}`,
    ...activities.flatMap(({ id, kind, agent = 'agy', partOf, current, trail, startedAt }) => [
      `  ${kind === 'run' ? `${agent === 'agy' ? '' : `${agent} `}run ${id}${partOf ? ` (part of ${partOf})` : ''}` : "as DSH's model"}, ${duration(Date.now() - Date.parse(startedAt), 2)}: ${visibleLine(current)}`,
      ...trail.map((step) => colors.dim(`    · ${visibleLine(step)}`)),
    ]),
  ];
}
