const en = {
  'kit.locale': 'en',
  'kit.justNow': 'just now',
  'kit.ago': '{span} ago',
  'kit.quota': 'Quota',
  'kit.read': 'Read {ago}',
  'kit.billed': 'An API key or Cloud credentials have no plan quota: use is billed.',
  'kit.window.5h': '5 hours',
  'kit.window.weekly': 'Week',
  'kit.left': '{percent}% left',
  'kit.unknown': 'Not reported',
  'kit.disabled': 'Does not apply',
  'kit.resetsIn': 'resets in {span}',
  'kit.wasReset': 'reset since this reading',
  'kit.block.empty': 'Runs on {group} are refused: the quota is used up.',
  'kit.block.reserve': 'Runs on {group} are refused: what is left is kept for your own work (quotaReserve).',
  'kit.block.recent-failure': 'Runs on {group} are refused: a recent run hit the limit.',
  'kit.block.resets': ' It resets in {span}.',
  'kit.block.outdated': ' The bars are from before that run.',
  'kit.block.defaultModel': "agy's default model",
};

export type KitKey = keyof typeof en;

const zh: Record<KitKey, string> = {
  'kit.locale': 'zh-CN',
  'kit.justNow': '刚刚',
  'kit.ago': '{span}前',
  'kit.quota': '额度',
  'kit.read': '{ago}读取',
  'kit.billed': 'API 密钥和 Cloud 凭据按用量计费，没有套餐额度。',
  'kit.window.5h': '5 小时',
  'kit.window.weekly': '每周',
  'kit.left': '剩余 {percent}%',
  'kit.unknown': '未提供',
  'kit.disabled': '不适用',
  'kit.resetsIn': '{span}后重置',
  'kit.wasReset': '读取之后已重置',
  'kit.block.empty': '{group} 的运行会被拒绝：额度已用完。',
  'kit.block.reserve': '{group} 的运行会被拒绝：剩余额度留给你自己使用（quotaReserve）。',
  'kit.block.recent-failure': '{group} 的运行会被拒绝：最近一次运行触及了限额。',
  'kit.block.resets': '{span}后重置。',
  'kit.block.outdated': '下方的读数早于那次运行。',
  'kit.block.defaultModel': 'agy 默认模型',
};

/** A page spreads these into its own dictionaries, so that its `t` serves the kit too. */
export const KIT_TEXT = { en, zh };
