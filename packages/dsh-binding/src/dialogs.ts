/** DSH shows a question and its answers as plain text. The question does not scroll, so it has to stay short. */
import type { DecisionRequest } from '@dsh-gangway/delegation/contract';
import type { Dialog, Language } from '@dsh-gangway/dsh-compat';
import { oneLine } from '@dsh-gangway/text';
import { SIGN_IN_NEEDS, wordCause, wordRefusal } from './words/failures.ts';
import { type Reader, readerOf, withLocalTimes } from './words/reader.ts';

type Asked<Kind> = Extract<DecisionRequest, { kind: Kind }>;
type Options<Kind> = Record<Asked<Kind>['choices'][number], readonly [label: string, description: string]>;

const MESSAGE_LENGTH = 300;
const TASK_LENGTH = 60;

export function dialogFor(asked: DecisionRequest, language: Language): Dialog<string> {
  const reader = readerOf(language);
  if (asked.kind === 'sign-in') return signInDialog(reader, asked);
  return asked.kind === 'trust' ? trustDialog(reader, asked) : fallbackDialog(reader, asked);
}

function signInDialog({ say }: Reader, { choices, unusable }: Asked<'sign-in'>): Dialog<string> {
  const needs = (signIn: string) => say(`Needs ${SIGN_IN_NEEDS[signIn]}`, `需要 ${SIGN_IN_NEEDS[signIn]}`);
  const options: Options<'sign-in'> = {
    'api-key': [say('Gemini API key', 'Gemini API 密钥'), needs('api-key')],
    cloud: [say('Google Cloud credentials', 'Google Cloud 凭据'), needs('cloud')],
    gateway: [say('Company gateway', '公司网关'), needs('gateway')],
    enterprise: [
      say('Enterprise account', '企业账号'),
      say("agy is signed in through your organisation's licence", 'agy 已通过所在组织的许可登录'),
    ],
    personal: [
      say('Personal account', '个人账号'),
      say('I accept that Google may suspend it', '我接受账号可能被 Google 封禁的风险'),
    ],
  };
  const question = unusable
    ? say(
        `"${options[unusable][0]}" cannot work, because DSH was started without ${SIGN_IN_NEEDS[unusable]}. Close this, set that and restart DSH, or choose another sign-in. Google may suspend a personal account that another agent drives.`,
        `“${options[unusable][0]}”目前无法使用：启动 DSH 时没有设置 ${SIGN_IN_NEEDS[unusable]}。请关闭此对话框，设置后重启 DSH，或选择其他方式。由其他智能体驱动的个人账号可能被 Google 封禁。`,
      )
    : say(
        'How does your agy sign in? Google does not allow another agent to drive agy on a personal account, and may suspend an account used that way. Your choice is saved for every form of Gangway.',
        '你的 agy 使用哪种方式登录？Google 不允许其他智能体通过个人账号驱动 agy，这样使用的账号可能被封禁。你的选择会被保存，并适用于 Gangway 的所有形式。',
      );
  return { header: say('agy sign-in', 'agy 登录方式'), question, options: offer(choices, options) };
}

function trustDialog({ say }: Reader, { choices, workspace }: Asked<'trust'>): Dialog<string> {
  const options: Options<'trust'> = {
    once: [say('This time', '仅这一次'), say('Ask again next time', '下次再询问')],
    always: [
      say('Always in this workspace', '在此工作区始终允许'),
      say('Also for subagents and headless runs', '子代理和无界面运行同样适用'),
    ],
    no: [say('No', '不允许'), say('DSH goes on without agy', 'DSH 不使用 agy，自行继续')],
  };
  const question = say(
    `Let agy edit ${workspace}? It changes files and runs commands without asking, and DSH's sandbox does not confine it. Undoing or applying a run needs the same permission.`,
    `允许 agy 修改 ${workspace} 吗？它会直接修改文件、执行命令，不再逐项询问，也不受 DSH 沙箱的限制。撤销或应用一次运行需要同样的权限。`,
  );
  return { header: say('agy permission', 'agy 权限'), question, options: offer(choices, options) };
}

function fallbackDialog(reader: Reader, { choices, failure, task }: Asked<'fallback'>): Dialog<string> {
  const { say } = reader;
  const message = oneLine(withLocalTimes(reader, failure.message), MESSAGE_LENGTH);
  const refusal = wordRefusal(reader, failure);
  // agy's own words go with an answer, since the answers scroll.
  const giveUp = say('Stop trying, and report what went wrong', '不再尝试，报告出错原因');
  const options: Options<'fallback'> = {
    dsh: [say("Use DSH's own model", '改用 DSH 自己的模型'), say('It carries on without agy', '不使用 agy，继续完成')],
    retry: [say('Try agy once more', '再试一次 agy'), say('Work that is done is not repeated', '已完成的工作不会重做')],
    error: [say('Return the error', '返回错误'), refusal ? giveUp : giveUp + say(': ', '：') + message],
  };
  const title = task && oneLine(task, TASK_LENGTH);
  const sentences = [
    title && say(`The task "${title}" is unfinished.`, `任务“${title}”未能完成。`),
    refusal ?? wordCause(reader, failure) ?? say('agy cannot be started.', 'agy 无法启动。'),
    say('What now?', '接下来如何处理？'),
  ];
  return {
    header: say('agy could not finish', 'agy 未能完成'),
    question: sentences.filter(Boolean).join(say(' ', '')),
    options: offer(choices, options),
  };
}

function offer<Choice extends string>(choices: readonly Choice[], options: Record<Choice, readonly [string, string]>) {
  return choices.map((choice) => ({ choice, label: options[choice][0], description: options[choice][1] }));
}
