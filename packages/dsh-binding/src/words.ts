/** What the dialogs say, in each language. */
import type { DecisionRequest } from '@dsh-gangway/delegation/contract';
import type { Language } from '@dsh-gangway/dsh-compat';

export interface Option {
  readonly label: string;
  readonly description: string;
}

type Options<Kind> = Record<Extract<DecisionRequest, { kind: Kind }>['choices'][number], Option>;

interface Words {
  readonly signIn: { header: string; question: string; options: Options<'sign-in'> };
  readonly trust: { header: string; question(workspace: string): string; options: Options<'trust'> };
  readonly fallback: {
    header: string;
    question(cause: string, message: string, resetTime?: string): string;
    causes: Partial<Record<string, string>>;
    unavailable: string;
    options: Options<'fallback'>;
  };
}

const en: Words = {
  signIn: {
    header: 'agy sign-in',
    question:
      'How does your agy sign in? Google does not allow another agent to drive agy on a personal account, and may suspend an account used that way. Your choice is saved, and covers every form of Gangway: the DSH plugins and provider, the MCP server and the terminal.',
    options: {
      'api-key': { label: 'Gemini API key', description: 'Needs GEMINI_API_KEY' },
      cloud: { label: 'Google Cloud credentials', description: 'Needs AGY_ADC_AUTH=true' },
      gateway: { label: 'Company gateway', description: 'Needs AGY_LLM_GATEWAY_URL and AGY_LLM_GATEWAY_API_KEY' },
      enterprise: { label: 'Enterprise account', description: "agy is signed in through your organisation's licence" },
      personal: { label: 'Personal account', description: 'I accept that Google may suspend it' },
    },
  },
  trust: {
    header: 'agy permission',
    question: (workspace) =>
      `Let agy edit ${workspace}? It changes files and runs commands without asking, and DSH's sandbox does not confine it. An undo needs the same permission.`,
    options: {
      once: { label: 'This time', description: 'Ask again next time' },
      always: { label: 'Always in this workspace', description: 'Also for subagents and headless runs' },
      no: { label: 'No', description: 'DSH goes on without agy' },
    },
  },
  fallback: {
    header: 'agy could not finish',
    question: (cause, message, reset) => `${cause}${reset ? ` The limit resets ${reset}.` : ''} What now? (${message})`,
    causes: {
      quota: "agy's quota is used up.",
      'rate-limit': 'agy is being rate-limited.',
      capacity: "agy's model has no capacity.",
      server: "agy's server failed.",
      network: 'agy cannot reach the network.',
      auth: 'agy is not signed in.',
      region: 'agy is not offered in this region.',
      timeout: 'agy ran out of time.',
    },
    unavailable: 'agy cannot be started.',
    options: {
      dsh: { label: "Use DSH's own model", description: 'It carries on without agy' },
      retry: { label: 'Try agy once more', description: 'Work that is done is not repeated' },
      error: { label: 'Return the error', description: 'Stop trying, and report what went wrong' },
    },
  },
};

const zh: Words = {
  signIn: {
    header: 'agy 登录方式',
    question:
      '你的 agy 使用哪种方式登录？Google 不允许其他智能体通过个人账号驱动 agy，这样使用的账号可能被封禁。你的选择会被保存，并适用于 Gangway 的所有形式：DSH 插件与模型提供方、MCP 服务器和终端。',
    options: {
      'api-key': { label: 'Gemini API 密钥', description: '需要 GEMINI_API_KEY' },
      cloud: { label: 'Google Cloud 凭据', description: '需要 AGY_ADC_AUTH=true' },
      gateway: { label: '公司网关', description: '需要 AGY_LLM_GATEWAY_URL 和 AGY_LLM_GATEWAY_API_KEY' },
      enterprise: { label: '企业账号', description: 'agy 已通过所在组织的许可登录' },
      personal: { label: '个人账号', description: '我接受账号可能被 Google 封禁的风险' },
    },
  },
  trust: {
    header: 'agy 权限',
    question: (workspace) =>
      `允许 agy 修改 ${workspace} 吗？它会直接修改文件、执行命令，不再逐项询问，也不受 DSH 沙箱的限制。撤销一次运行需要同样的权限。`,
    options: {
      once: { label: '仅这一次', description: '下次再询问' },
      always: { label: '在此工作区始终允许', description: '子代理和无界面运行同样适用' },
      no: { label: '不允许', description: 'DSH 不使用 agy，自行继续' },
    },
  },
  fallback: {
    header: 'agy 未能完成',
    question: (cause, message, reset) =>
      `${cause}${reset ? `限额将于 ${reset} 重置。` : ''}接下来如何处理？（${message}）`,
    causes: {
      quota: 'agy 的额度已用完。',
      'rate-limit': 'agy 的请求被限流。',
      capacity: 'agy 的模型暂时没有容量。',
      server: 'agy 的服务器出错。',
      network: 'agy 无法连接网络。',
      auth: 'agy 尚未登录。',
      region: 'agy 在当前地区不可用。',
      timeout: 'agy 运行超时。',
    },
    unavailable: 'agy 无法启动。',
    options: {
      dsh: { label: '改用 DSH 自己的模型', description: '不使用 agy，继续完成' },
      retry: { label: '再试一次 agy', description: '已完成的工作不会重做' },
      error: { label: '返回错误', description: '不再尝试，报告出错原因' },
    },
  },
};

export const WORDS: Record<Language, Words> = { en, zh };
