/** The commands for what is under way. */
import { isRunId, type StatusReport } from '@dsh-gangway/delegation/contract';
import { oneLine } from '@dsh-gangway/text';
import { wordBlock } from '../words/failures.ts';
import { wordStatus, wordStep } from '../words/outcomes.ts';
import type { Reader } from '../words/reader.ts';
import { type Command, facts, listOf } from './command.ts';
import { contains, fileList } from './files.ts';
import { runList, TITLE_LENGTH } from './runs.ts';

type Activity = StatusReport['status']['projects'][number]['activities'][number];

/** A parallel call stands for its parts. */
function underWay({ status }: StatusReport): Activity[] {
  const all = status.projects.flatMap(({ activities }) => activities);
  return all.filter(({ partOf }) => !all.some(({ id }) => id === partOf));
}

function activityLine(
  reader: Reader,
  { id, kind, agent, title = '', project, current }: Activity,
  here: string,
): string {
  const name = kind === 'model' ? reader.say("agy as DSH's model", 'agy 作为 DSH 的模型') : id;
  return facts(
    name,
    agent === 'dsh' && 'DSH',
    oneLine(title, TITLE_LENGTH),
    wordStep(reader, current),
    project !== here && project,
  );
}

export const status: Command = {
  usage: '',
  maxWords: 0,
  async answer(request) {
    const { say, query } = request;
    // A broken configuration is the doctor's to report, and does not hide what is running.
    const [report, known] = await Promise.all([query('status', {}), query('lastQuota', {}).catch(() => undefined)]);
    const live = underWay(report);
    const blocks = known?.blocks.map((block) => wordBlock(request, block)) ?? [];
    const verdict =
      live.length === 0
        ? say('Nothing is running.', '没有正在进行的运行。')
        : say(
            live.length === 1 ? '1 run is under way.' : `${live.length} runs are under way.`,
            `有 ${live.length} 个运行正在进行。`,
          );
    return {
      lines: [
        [verdict, ...blocks].join(' '),
        ...listOf(
          request,
          live.map((activity) => activityLine(request, activity, report.cwd)),
        ),
        report.runs.length > 0 && say('The last runs here:', '此处最近的运行：'),
        ...runList(request, report.runs, report.cwd),
      ],
    };
  },
};

export const cancel: Command = {
  usage: '[run]',
  maxWords: 1,
  async answer(request) {
    const { say, query, words } = request;
    const report = await query('status', {});
    const here = underWay(report).filter(({ kind, project }) => kind === 'run' && contains(report.cwd, project));
    const [meant = here.length === 1 ? here[0]?.id : undefined] = words;
    if (meant === undefined) {
      const verdict =
        here.length === 0
          ? say('No run is under way here.', '此处没有正在进行的运行。')
          : say(
              'Several runs are under way here; name one, as in /agy cancel <run>.',
              '此处有多个运行正在进行；请用 /agy cancel <运行> 指定一个。',
            );
      return {
        isError: here.length > 0,
        lines: [
          verdict,
          ...listOf(
            request,
            here.map((each) => activityLine(request, each, report.cwd)),
          ),
        ],
      };
    }
    if (!isRunId(meant)) return undefined;
    const {
      runId,
      status: ending,
      cwd = report.cwd,
      changes,
      held,
    } = await query('cancel', { runId: meant, by: 'user' });
    if (ending === 'RUNNING')
      return {
        isError: true,
        lines: [
          say(
            `Run ${runId} has not stopped yet; end the program that started it.`,
            `运行 ${runId} 仍未停止；请结束启动它的程序。`,
          ),
        ],
      };
    if (ending !== 'CANCELLED')
      return {
        lines: [facts(say(`Run ${runId} had already ended`, `运行 ${runId} 此前已结束`), wordStatus(request, ending))],
      };
    const kept = held
      ? say(`Its work is held; /agy apply ${runId} takes it in.`, `其改动已保留，可用 /agy apply ${runId} 应用。`)
      : say(`Its changes stay; /agy undo ${runId} takes them back.`, `其改动仍在，可用 /agy undo ${runId} 撤销。`);
    return {
      lines: [
        say(`Stopped run ${runId}.`, `已停止运行 ${runId}。`),
        ...fileList(request, cwd, changes),
        changes.length > 0 && kept,
      ],
    };
  },
};
