/** Google bars other agents from driving agy on a personal account, so nothing runs there without its owner's choice. */
import { SIGN_INS, type SignIn } from '@dsh-gangway/agy-names';
import { readVariable } from '@dsh-gangway/system';
import { type Agy, requireFeature } from './agy.ts';
import { chosenSignIn } from './environment.ts';
import { type AgySettings, readAgySettings } from './settings.ts';

export type SignInDecision =
  | {
      readonly allowed: true;
      readonly signIn: SignIn;
      /** False with a key, Cloud credentials or a gateway, which are billed by use. */
      readonly hasPlanQuota: boolean;
    }
  | {
      readonly allowed: false;
      /** `unchosen` can be settled by asking the user; `incomplete` needs a change to agy's set-up. */
      readonly reason: 'unchosen' | 'incomplete';
      readonly message: string;
    };

/** Without these variables agy would fall back to a personal login. */
const NEEDS: Partial<Record<SignIn, Record<string, RegExp>>> = {
  'api-key': { GEMINI_API_KEY: /\S/ },
  cloud: { AGY_ADC_AUTH: /^(true|1)$/ },
  gateway: { AGY_LLM_GATEWAY_URL: /\S/, AGY_LLM_GATEWAY_API_KEY: /\S/ },
};

const UNCHOSEN = [
  'Google does not allow another agent to drive agy on a personal account, and may suspend an account used that way.',
  `Only the user can choose one of ${SIGN_INS.join(', ')} (the last at their own risk), once for the terminal, MCP servers and DSH plugins alike: with "gangway setup", signIn in Gangway's config.yaml, or GANGWAY_SIGN_IN.`,
].join(' ');

export function decideSignIn(chosen: SignIn | undefined, env: NodeJS.ProcessEnv = process.env): SignInDecision {
  const evident = evidentSignIn(env);
  const signIn = chosen ?? evident;
  if (signIn === undefined) return { allowed: false, reason: 'unchosen', message: UNCHOSEN };
  const missing = missingVariable(signIn, env);
  if (!missing) return { allowed: true, signIn, hasPlanQuota: !NEEDS[signIn] && !evident };
  const remedy = signIn === 'cloud' ? `set ${missing}=true` : 'set that variable';
  const message = `signIn is ${signIn}, but ${missing} is not set here, so agy would use a personal login; ${remedy}.`;
  return { allowed: false, reason: 'incomplete', message };
}

/** What `--settings` must hold for the chosen sign-in. Throws AgyUnavailableError if this agy would ignore it. */
export function signInSettings(agy: Agy, env: NodeJS.ProcessEnv, own: AgySettings): { modelProvider?: string } {
  const signIn = chosenSignIn(env);
  if ((signIn ?? 'gateway') === 'gateway' && !missingVariable('gateway', env))
    requireFeature(agy, 'gateway', 'A gateway');
  if (signIn !== 'api-key' || own.modelProvider === 'gemini') return {};
  requireFeature(agy, 'denyRules', 'An API key');
  return { modelProvider: 'gemini' };
}

/** What agy uses when it is left alone. A key that merely lies in the environment is not used, and costs money. */
function evidentSignIn(env: NodeJS.ProcessEnv): SignIn | undefined {
  const usesKey = readAgySettings(env).modelProvider === 'gemini';
  const candidates: SignIn[] = usesKey ? ['gateway', 'api-key', 'cloud'] : ['gateway', 'cloud'];
  return candidates.find((signIn) => !missingVariable(signIn, env));
}

function missingVariable(signIn: SignIn, env: NodeJS.ProcessEnv): string | undefined {
  return Object.entries(NEEDS[signIn] ?? {}).find(([name, form]) => !form.test(readVariable(env, name) ?? ''))?.[0];
}
