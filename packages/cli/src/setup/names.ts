/** What can be chosen. The help needs these, so only types are imported. */
import type { SignIn } from '@dsh-gangway/agy-names';

export const CALLERS = { codex: 'Codex', claude: 'Claude Code' };

export const SERVERS = {
  agy: 'hand tasks to agy',
  dsh: 'hand tasks to DSH',
};

/** By their folders, which are also their names under the scope. */
export const PLUGINS = {
  preset: 'the agy tools and the agy-first preset',
  indicator: 'a status light and a live panel',
  'provider-adapter': "agy as DSH's model",
  'anywhere-bridge': 'watch and steer sessions from Agents Anywhere',
};

export const SIGN_INS: Record<SignIn, string> = {
  'api-key': 'a Gemini API key, in GEMINI_API_KEY',
  cloud: 'Google Cloud credentials, with AGY_ADC_AUTH=true',
  gateway: "your company's gateway, in AGY_LLM_GATEWAY_URL and AGY_LLM_GATEWAY_API_KEY",
  enterprise: 'a Gemini Enterprise account',
  personal: 'a personal account, at your own risk',
};

/** The longest that a call can be told to wait for its task. */
export const LONGEST_WAIT_SEC = 86_400;

export type CallerName = keyof typeof CALLERS;
export type ServerName = keyof typeof SERVERS;
export type PluginName = keyof typeof PLUGINS;

export const namesOf = <Name extends string>(choices: Record<Name, string>) => Object.keys(choices) as Name[];

/** The flags of `gangway setup`. */
export interface SetupOptions {
  readonly yes?: boolean;
  readonly dryRun?: boolean;
  readonly uninstall?: boolean;
  readonly printJson?: boolean;
  readonly skipDoctor?: boolean;
  readonly signIn?: keyof typeof SIGN_INS;
  /** Accepted, and without effect. */
  readonly modelProvider?: boolean;
  readonly callers?: readonly CallerName[];
  readonly servers?: readonly ServerName[];
  readonly config?: string;
  readonly project?: string | true;
  readonly waitSec?: number;
  readonly replace?: boolean;
  readonly approveTools?: boolean;
  readonly policy?: boolean;
  readonly host?: string;
  readonly desktopAuto?: boolean;
  readonly preset?: string | false;
  readonly skill: boolean;
  readonly skillPath?: string;
  readonly replaceSkill?: boolean;
  readonly plugins?: readonly PluginName[];
  readonly defaultPreset?: boolean;
  readonly dsh?: string;
  readonly dshHome?: string;
  readonly dshProfile?: readonly string[];
}

/** The flags, with every open question answered by a person or by its default. */
export type Choices = SetupOptions & Required<Pick<SetupOptions, 'callers' | 'servers' | 'plugins'>>;
