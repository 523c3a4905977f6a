/** What a run is doing, how it ended, and what an undo or an apply has done to it. */
import type { ApplyResult, RunStatus, UndoReason, UndoResult } from '@dsh-gangway/delegation/contract';
import type { Reader } from './reader.ts';

/** A status of a newer Gangway stays as it is. */
export function wordStatus({ say }: Reader, status: string): string {
  const words: Record<RunStatus, string> = {
    SUCCESS: say('Done', '已完成'),
    RUNNING: say('Running', '运行中'),
    CANCELLED: say('Stopped', '已停止'),
    ERROR: say('Failed', '失败'),
    HUNG_TIMEOUT: say('Timed out', '超时'),
    CHECK_FAILED: say('Check failed', '检查未通过'),
    MERGE_CONFLICT: say('Could not be merged', '无法合并'),
    PARTIAL: say('Partly done', '部分完成'),
    FALLBACK_TO_DSH: say("Handed to DSH's model", '已交给 DSH 的模型'),
    BAD_ARGS: say('Invalid request', '请求无效'),
    SIGN_IN_REQUIRED: say('Sign-in required', '需要登录'),
    AGY_UNAVAILABLE: say('agy unavailable', 'agy 不可用'),
    QUOTA_BLOCKED: say('Refused by the quota limit', '因额度受限被拒绝'),
    NOT_PERMITTED: say('Not permitted', '没有权限'),
  };
  return words[status as RunStatus] ?? status;
}

/** A tool's step stays as it is. That of a parallel call begins with its part's number. */
export function wordStep({ say }: Reader, step: string): string {
  const [, part = '', verb = '', rest = ''] = /^(\d+: )?(queued behind (?=\w)|check (?=\S)|.*)(.*)$/s.exec(step) ?? [];
  const words = new Map([
    ['starting', say('Starting', '正在启动')],
    ['thinking', say('Thinking', '正在思考')],
    ['writing', say('Writing the answer', '正在撰写回答')],
    ['applying', say('Merging into the project', '正在合并到项目')],
    ['queued', say('Waiting for its turn', '正在排队')],
    ['queued behind ', say(`Waiting for run ${rest}`, `正在等待运行 ${rest}`)],
    ['check ', say(`Checking: ${rest}`, `正在检查：${rest}`)],
    ['fallback', say('Waiting for your answer about a failure', '运行失败，等待你的选择')],
    ['retrying a failed model call', say('Retrying a failed model call', '正在重试失败的模型调用')],
  ]);
  return part + (words.get(verb) ?? verb);
}

/** `count` is the number of files that the result lists. */
export function wordUndo(reader: Reader, { status, reason }: Pick<UndoResult, 'status' | 'reason'>, count: number) {
  const { say, files } = reader;
  if (reason) return wordReason(reader, reason);
  return status === 'REDONE'
    ? say(`Redone: the changes to ${files(count)} are back.`, `已重做：找回了 ${files(count)}的改动。`)
    : say(`Undone: the changes to ${files(count)} are taken back.`, `已撤销：收回了 ${files(count)}的改动。`);
}

function wordReason({ say }: Reader, reason: UndoReason): string {
  const nothing = (english: string, chinese: string) => say(`Nothing to undo: ${english}.`, `无需撤销：${chinese}。`);
  const doubt = (english: string, chinese: string) =>
    say(
      `Nothing is undone yet: ${english}, so these changes may include other work.`,
      `尚未撤销：${chinese}，这些改动可能包含其他工作。`,
    );
  const words: Record<UndoReason, string> = {
    'read-only': nothing('this run could only read', '此次运行是只读的'),
    'no-changes': nothing('this run changed no files that a plain undo covers', '此次运行没有改动默认撤销范围内的文件'),
    'not-applied': nothing('this work is held, and has not touched the project', '这些改动尚待应用，未进入项目'),
    replaced: nothing("this work became part of a later run's", '这些改动已并入之后的运行'),
    'already-undone': nothing('this is undone already', '此前已经撤销'),
    'nothing-undone': say('Nothing to redo: none of this run is undone.', '无需重做：此次运行没有被撤销的改动。'),
    'already-so': say('Nothing to do: the files are already as asked.', '无需操作：文件已是所要求的状态。'),
    'listed-late': doubt("the run's changes could be listed only later", '此次运行的改动是事后才列出的'),
    'head-moved': doubt('HEAD moved during the run', '运行期间 HEAD 发生了移动'),
    'unknown-changes': doubt("not all was written by the agent's edit tools", '部分改动并非来自智能体的编辑工具'),
    overlap: say(
      "Nothing was touched: later edits overlap the run's in these files.",
      '未改动任何文件：以下文件中，之后的编辑与此次运行的改动重叠。',
    ),
  };
  return words[reason];
}

export function wordApply({ say, files }: Reader, { status }: Pick<ApplyResult, 'status'>, count: number): string {
  const words: Record<ApplyResult['status'], string> = {
    APPLIED: say(`Applied: ${files(count)} changed in the project.`, `已应用：项目中有 ${files(count)}被改动。`),
    DROPPED: say(`Dropped: the held changes to ${files(count)} are given up.`, `已丢弃 ${files(count)}的待应用改动。`),
    NOTHING_TO_DO: say('Nothing to do: this run holds no work.', '无需操作：此次运行没有待应用的改动。'),
    MERGE_CONFLICT: say(
      'Not applied: other edits overlap the work in these files. It is still held.',
      '未应用：以下文件中，其他编辑与这些改动重叠。改动仍然保留。',
    ),
    CHECK_FAILED: say(
      `Applied to ${files(count)}, but the check fails in the project.`,
      `已应用到 ${files(count)}，但检查在项目中未通过。`,
    ),
  };
  return words[status];
}

/** What can be done about held work that could not be merged. */
export function wordConflict({ say }: Reader, { remedy, holders }: NonNullable<ApplyResult['conflict']>): string {
  const runs = holders.join(', ');
  const words: Record<typeof remedy, string> = {
    'follow-up': say(
      `Ask in the chat for agy to merge run ${runs}, or drop it.`,
      `可以在对话中让 agy 合并运行 ${runs}，或将其丢弃。`,
    ),
    'one-by-one': say(`Apply its parts one by one: ${runs}.`, `请逐个应用它的各个部分：${runs}。`),
    'by-hand': say(
      'agy cannot merge these. Apply the other files, and settle these by hand.',
      'agy 无法合并这些文件。请应用其余文件，并手动处理这些文件。',
    ),
  };
  return words[remedy];
}
