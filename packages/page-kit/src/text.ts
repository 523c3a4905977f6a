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
};

/** A page spreads these into its own dictionaries, so that its `t` serves the kit too. */
export const KIT_TEXT = { en, zh };
