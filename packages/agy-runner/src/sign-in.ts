/** Google bars other agents from driving agy on a personal account, so nothing runs there without its owner's choice. */
import { agySettingsPath, readAgySettings } from './settings.ts';

export type SignIn = 'api-key' | 'cloud' | 'enterprise' | 'personal';

export type SignInDecision =
  | {
      readonly allowed: true;
      readonly signIn: SignIn;
      /** False with a key or Cloud credentials, which are billed by use. */
      readonly hasPlanQuota: boolean;
    }
  | {
      readonly allowed: false;
      /** `unchosen` can be settled by asking the user; `incomplete` needs a change to agy's set-up. */
      readonly reason: 'unchosen' | 'incomplete';
      readonly message: string;
    };

export function decideSignIn(chosen: SignIn | undefined, env: NodeJS.ProcessEnv = process.env): SignInDecision {
  const hasKey = Boolean(env.GEMINI_API_KEY);
  const usesGemini = readAgySettings(env).modelProvider === 'gemini';
  const usesCloud = env.AGY_ADC_AUTH === 'true';
  const evident = hasKey && usesGemini ? 'api-key' : usesCloud ? 'cloud' : undefined;
  const signIn = chosen ?? evident;
  const incomplete = (message: string) => ({ allowed: false, reason: 'incomplete', message }) as const;

  if (signIn === undefined) {
    const risk =
      'Google does not allow another agent to drive agy on a personal account, and may suspend an account used that way.';
    const choice =
      'Only the user can choose api-key, cloud, enterprise or personal (at their own risk), once for the terminal, MCP servers and DSH plugins alike: with "gangway setup", signIn in Gangway\'s config.yaml, or GANGWAY_SIGN_IN.';
    return { allowed: false, reason: 'unchosen', message: `${risk} ${choice}` };
  }
  if (signIn === 'api-key' && !hasKey) {
    return incomplete(
      'signIn is api-key, but GEMINI_API_KEY is not set here, so agy would use a personal login; set that variable.',
    );
  }
  if (signIn === 'api-key' && !usesGemini) {
    return incomplete(
      `A key alone does not displace a personal login; add "modelProvider": "gemini" to ${agySettingsPath(env)}, or run "gangway setup".`,
    );
  }
  if (signIn === 'cloud' && !usesCloud) {
    return incomplete(
      'signIn is cloud, but AGY_ADC_AUTH is not "true" here, so agy would use a personal login; set AGY_ADC_AUTH=true.',
    );
  }
  return { allowed: true, signIn, hasPlanQuota: evident === undefined };
}
