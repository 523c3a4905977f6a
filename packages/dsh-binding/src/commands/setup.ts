/** The commands that report on agy itself. */
import type { QuotaReport } from '@dsh-gangway/delegation/contract';
import { type Finding, oneLine, wholePercent } from '@dsh-gangway/text';
import { wordBlock } from '../words/failures.ts';
import { type Reader, withLocalTimes } from '../words/reader.ts';
import { type Command, listOf } from './command.ts';

type Bucket = NonNullable<QuotaReport['quota']>['groups'][number]['buckets'][number];

/** A plugin that is fine lists every feature that it found, which only `gangway doctor` has room for. */
const OK_LENGTH = 120;

export const quota: Command = {
  usage: '',
  maxWords: 0,
  async answer(request) {
    const { say, query } = request;
    const report = await query('quota', { withModels: false });
    const groups = report.quota?.groups ?? [];
    return {
      isError: !report.ok,
      lines: [
        ...report.blocks.map((block) => wordBlock(request, block)),
        quotaVerdict(request, report),
        ...(report.ok ? [] : report.notes),
        ...groups.flatMap(({ name, buckets }) => [
          name + say(':', '：'),
          ...listOf(
            request,
            buckets.map((bucket) => bucketLine(request, bucket)),
          ),
        ]),
      ],
    };
  },
};

/** Each group by its tightest bucket. */
function quotaVerdict({ say }: Reader, { ok, isBilled, quota: reading }: QuotaReport): string {
  if (!ok) return say('The quota cannot be read.', '无法读取额度。');
  if (isBilled) return say('This sign-in has no plan quota: use is billed.', '此登录方式按用量计费，没有套餐额度。');
  const shares = (reading?.groups ?? []).flatMap(({ name, buckets }) => {
    const known = buckets.flatMap(({ remaining, disabled }) => (disabled ? [] : (remaining ?? [])));
    return known.length > 0 ? `${name} ${wholePercent(Math.min(...known))}%` : [];
  });
  if (shares.length === 0) return say('agy reports no quota for this account.', 'agy 未提供此账号的额度。');
  return say(`Quota left: ${shares.join(', ')}.`, `剩余额度：${shares.join('，')}。`);
}

function bucketLine({ say, time }: Reader, { name, window, remaining, resetAt, disabled }: Bucket): string {
  const label = window === '5h' ? say('5 hours', '5 小时') : window === 'weekly' ? say('Week', '每周') : name || window;
  if (disabled) return say(`${label}: does not apply`, `${label}：不适用`);
  if (remaining === undefined) return say(`${label}: not reported`, `${label}：未提供`);
  const percent = wholePercent(remaining);
  // An unused bucket's reset time only follows the clock.
  const reset = resetAt && remaining < 1 ? say(`, resets at ${time(resetAt)}`, `，${time(resetAt)} 重置`) : '';
  return say(`${label}: ${percent}% left`, `${label}：剩余 ${percent}%`) + reset;
}

export const models: Command = {
  usage: '',
  maxWords: 0,
  async answer(request) {
    const found = await request.query('models', {});
    const lines = found.map(({ id, efforts }) => (efforts.length > 0 ? `${id} (${efforts.join(', ')})` : id));
    return {
      lines: [
        request.say(`agy has these models (${found.length}):`, `agy 有 ${found.length} 个模型：`),
        ...listOf(request, lines),
      ],
    };
  },
};

export const doctor: Command = {
  usage: '',
  maxWords: 0,
  async answer(request) {
    const { say, query } = request;
    const findings = await query('doctor', {});
    const at = (level: Finding['level']) => findings.filter((finding) => finding.level === level);
    const [problems, warnings] = [at('problem'), at('warning')];
    const names = (some: readonly Finding[]) =>
      [...new Set(some.map(({ name }) => nameOf(request, name)))].join(say(', ', '、'));
    const verdict =
      problems.length > 0
        ? say(
            `agy cannot run until this is fixed: ${names(problems)}.`,
            `agy 无法运行，需要先解决：${names(problems)}。`,
          )
        : warnings.length > 0
          ? say(`agy is ready, with a warning about: ${names(warnings)}.`, `agy 已就绪，但有警告：${names(warnings)}。`)
          : say('agy is ready: no problem was found.', 'agy 已就绪，未发现问题。');
    const marks = { problem: '✗', warning: '!', ok: '✓' };
    const lines = [...problems, ...warnings, ...at('ok')].map(
      ({ level, name, message }) =>
        `${marks[level]} ${nameOf(request, name)}: ${withLocalTimes(request, level === 'ok' ? oneLine(message, OK_LENGTH) : message)}`,
    );
    return { isError: problems.length > 0, lines: [verdict, ...lines] };
  },
};

function nameOf({ say }: Reader, name: string): string {
  const chinese: Partial<Record<string, string>> = {
    configuration: '配置',
    home: '数据目录',
    'sign-in': '登录方式',
    storage: '存储',
  };
  return say(name, chinese[name] ?? name);
}
