/** Why something did not work. A failure's own message is for a model, and in English. */
import type { Failure } from '@dsh-gangway/delegation/contract';
import { type Reader, withLocalTimes } from './reader.ts';

/** The common refusals have a sentence here. Any other failure keeps its message, after its cause if that is known. */
export function wordFailure(reader: Reader, failure: Failure): string {
  const detail = withLocalTimes(reader, failure.message);
  const cause = failure.code === undefined ? wordCause(reader, failure) : undefined;
  return wordRefusal(reader, failure) ?? (cause ? `${cause} (${detail})` : detail);
}

export function wordCause(reader: Reader, { kind, resetAt }: Failure): string | undefined {
  const { say } = reader;
  const causes: Partial<Record<string, string>> = {
    quota: say("agy's quota is used up.", 'agy 的额度已用完。'),
    'rate-limit': say('agy is being rate-limited.', 'agy 的请求被限流。'),
    capacity: say("agy's model has no capacity.", 'agy 的模型暂时没有容量。'),
    server: say("agy's server failed.", 'agy 的服务器出错。'),
    network: say('agy cannot reach the network.', 'agy 无法连接网络。'),
    auth: say('agy is not signed in.', 'agy 尚未登录。'),
    region: say('agy is not offered in this region.', 'agy 在当前地区不可用。'),
    timeout: say('agy ran out of time.', 'agy 运行超时。'),
  };
  return causes[kind] && causes[kind] + wordReset(reader, resetAt);
}

/** `block` holds the facts of the quota gate's block. */
export function wordBlock(reader: Reader, block: { group?: unknown; reason?: unknown; resetAt?: unknown }): string {
  const { say } = reader;
  const { group, reason, resetAt } = block as Record<string, string | undefined>;
  const why =
    reason === 'reserve'
      ? say('what is left is kept for your own work (quotaReserve)', '剩余额度留给你自己使用（quotaReserve）')
      : reason === 'empty'
        ? say('the quota is used up', '额度已用完')
        : say('a recent run hit the limit', '最近一次运行触及了限额');
  return say(`Runs on ${group} are refused: ${why}.`, `${group} 的运行会被拒绝：${why}。`) + wordReset(reader, resetAt);
}

function wordReset({ say, time }: Reader, resetAt: string | undefined): string {
  return resetAt ? say(` The limit resets at ${time(resetAt)}.`, `限额将于 ${time(resetAt)} 重置。`) : '';
}

/** What a sign-in that is billed by use cannot work without. */
export const SIGN_IN_NEEDS: Partial<Record<string, string>> = {
  'api-key': 'GEMINI_API_KEY',
  cloud: 'AGY_ADC_AUTH=true',
  gateway: 'AGY_LLM_GATEWAY_URL, AGY_LLM_GATEWAY_API_KEY',
};

export function wordRefusal(reader: Reader, { code = '', facts = {} }: Failure): string | undefined {
  const { say } = reader;
  const { runId, dir, path, workspace, signIn = '', parts, laterId } = facts;
  switch (code) {
    case 'quota-blocked':
      return wordBlock(reader, facts);
    case 'read-only-session':
      return say(
        'Nothing may be changed while this session is read-only or in plan mode; switch that with /permission or /plan.',
        '当前会话为只读或处于计划模式，不能改动文件；可用 /permission 或 /plan 切换。',
      );
    case 'outside-workspace':
      return say(
        `${dir} is outside this session's workspace; open a session there, or give this one full access.`,
        `${dir} 不在当前会话的工作区内；请在那里打开会话，或授予当前会话完全访问权限。`,
      );
    case 'trust-declined':
    case 'untrusted-workspace':
      return say(
        `Nothing was changed, since you have not agreed to edits in ${workspace}.`,
        `你尚未同意修改 ${workspace}，因此未改动任何文件。`,
      );
    case 'sign-in-unchosen':
      return say(
        'No sign-in is chosen for agy; choose one when DSH asks, or with "gangway setup".',
        '尚未为 agy 选择登录方式；请在 DSH 询问时选择，或运行“gangway setup”。',
      );
    case 'sign-in-incomplete':
      return say(
        `The sign-in ${signIn} needs ${SIGN_IN_NEEDS[signIn]}; set that and restart DSH, or choose another.`,
        `登录方式 ${signIn} 需要 ${SIGN_IN_NEEDS[signIn]}；请设置后重启 DSH，或改用其他方式。`,
      );
    case 'unknown-run':
      return say(`There is no run ${runId}; /agy runs lists them.`, `没有运行 ${runId}；可用 /agy runs 查看列表。`);
    case 'no-latest-run':
      return say(`No run is kept for ${dir}.`, `${dir} 没有运行记录。`);
    case 'no-changing-run':
      return say(`No run in ${dir} has changed anything.`, `${dir} 中还没有改动过文件的运行。`);
    case 'no-held-work':
      return say(`No work is held in ${dir}.`, `${dir} 中没有待应用的改动。`);
    case 'unfinished-run':
      return say(`Run ${runId} has not ended; wait for it, or stop it.`, `运行 ${runId} 尚未结束；请等待或将其停止。`);
    case 'unchanged-path':
      return say(`Run ${runId} did not change ${path}.`, `运行 ${runId} 没有改动 ${path}。`);
    case 'no-checkpoints':
      return say(
        `Run ${runId} had no checkpoints, so its changes are unknown; use your own version control.`,
        `运行 ${runId} 没有检查点，无法得知其改动；请使用你自己的版本控制。`,
      );
    case 'unrecorded-path':
      return say(
        `${path} was beyond what a checkpoint holds; restore it from a backup of your own.`,
        `${path} 超出了检查点的范围；请从你自己的备份恢复。`,
      );
    case 'work-taken-up':
      return say(
        `Run ${laterId} is going on from this work; stop that run, and drop it instead.`,
        `运行 ${laterId} 正在接续这些改动；请先停止该运行，再丢弃它。`,
      );
    case 'held-by-task':
      return say(
        `DSH's run ${runId} still holds ${dir}; answer or stop that task first.`,
        `DSH 的运行 ${runId} 仍占用着 ${dir}；请先回应或停止该任务。`,
      );
    case 'parallel-call':
      return say(`Name one part of run ${runId}: ${parts}.`, `请指定运行 ${runId} 的某个部分：${parts}。`);
    default:
      return undefined;
  }
}
