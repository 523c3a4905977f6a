/** Everything that is fixed when agy starts. */
import { type Agy, requireFeature, supports } from './agy.ts';
import { agyEnvironment } from './environment.ts';
import { type AgySettings, readAgySettings } from './settings.ts';
import { signInSettings } from './sign-in.ts';

/**
 * Replaces agy's default agent. It inherits none of the user's skills or rules, and only their plugins' MCP servers.
 * A conversation keeps the agent that it began with, whatever a later launch says.
 */
export interface CustomAgent {
  readonly name: string;
  readonly systemPrompt: string;
  /** Names of agy's built-in tools. */
  readonly tools: readonly string[];
}

/** An MCP server on stdio, whose tools the caller knows to change nothing. */
export interface ToolServer {
  readonly name: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly tools: readonly string[];
}

export interface Launch {
  readonly agy: Agy;
  /** `edit` never prompts. `read-only` and `no-tools` are enforced by deny rules, a hook and a tripwire. */
  readonly access: 'edit' | 'read-only' | 'no-tools';
  /** An absolute path. Without it agy works in an empty private directory. */
  readonly cwd?: string;
  readonly addDirs?: readonly string[];
  /** Default: `agyEnvironment()`. */
  readonly env?: NodeJS.ProcessEnv;
  readonly model?: string;
  readonly effort?: string;
  readonly agent?: CustomAgent;
  /** The one MCP server that a `read-only` agy may call. It needs `supports(agy, 'hooks')`. */
  readonly server?: ToolServer;
  /** A JSON Schema whose root is an object. The answer then comes back as `output`. */
  readonly schema?: object;
  /** Keeps agy's commands inside its directories, and off the network. */
  readonly sandbox?: boolean;
}

/** A launch with nothing left to look up. Two processes are interchangeable exactly when their plans are equal. */
export interface LaunchPlan extends Launch {
  readonly env: NodeJS.ProcessEnv;
  /** For `--settings`. */
  readonly settings: object;
  /** A hook stops every tool that the access does not allow. */
  readonly hasHook: boolean;
  /** agy reads the user's settings, and with them its sign-in and rules, only when it starts. */
  readonly userSettings: string;
}

export const MAX_TURN_MS = 86_400_000;

const NO_WRITES = ['write_file(*)', 'command(*)', 'read_url(*)', 'execute_url(*)', 'download_url(*)'];

/** Throws AgyUnavailableError if this agy cannot enforce the access or the sign-in. */
export function planLaunch(launch: Launch): LaunchPlan {
  const {
    agy,
    access,
    cwd,
    addDirs = [],
    env = agyEnvironment(),
    model,
    effort,
    agent,
    server,
    schema,
    sandbox = false,
  } = launch;
  const own = readAgySettings(env);
  const settings = { ...accessSettings(launch, own), ...signInSettings(agy, env, own) };
  const hasHook = access !== 'edit' && supports(agy, 'hooks');
  // Field by field, since plans are compared as JSON.
  return {
    agy,
    access,
    cwd,
    addDirs,
    env,
    model,
    effort,
    agent,
    server,
    schema,
    sandbox,
    settings,
    hasHook,
    userSettings: own.text,
  };
}

/** A list in `--settings` replaces the user's own, so what still holds of theirs is repeated. */
function accessSettings({ agy, access, server, sandbox }: Launch, own: AgySettings): object {
  if (access === 'edit') {
    if (!sandbox) return {};
    requireFeature(agy, 'denyRules', 'The sandbox');
    // A command or a path that the user has allowed would be let out of the sandbox.
    const allow = own.allow.filter((rule) => !/^(command|unsandboxed|write_file)\(/.test(rule));
    return { toolPermission: 'proceed-in-sandbox', allowNonWorkspaceAccess: false, permissions: { allow } };
  }
  requireFeature(agy, 'denyRules', access === 'read-only' ? 'A read-only run' : 'Using agy as a model');
  const deny = [...new Set([...own.deny, ...NO_WRITES, ...(access === 'no-tools' ? ['read_file(*)'] : [])])];
  if (!server || access === 'no-tools') return { permissions: { deny: [...deny, 'mcp(*)'] } };

  // A deny rule beats an allow rule, so the hook has to stop the other servers.
  requireFeature(agy, 'hooks', 'An MCP server in a read-only run');
  const allow = [
    ...own.allow.filter((rule) => rule.startsWith('read_file(')),
    ...server.tools.map((tool) => `mcp(${server.name}/${tool})`),
  ];
  // Should the hook not run, another server still needs an approval, which nobody can give.
  return { toolPermission: 'request-review', agentMode: '', permissions: { allow, deny } };
}
