/** Names that agy knows. Browser code and the sandboxed plugin use them too, so nothing here needs Node. */

export const SIGN_INS = ['api-key', 'cloud', 'gateway', 'enterprise', 'personal'] as const;
export type SignIn = (typeof SIGN_INS)[number];

/** Lowest first. */
export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export type Effort = (typeof EFFORTS)[number];

export const GATEWAY_PREFIX = 'AGY_LLM_GATEWAY_';

/** How agy signs in without a personal login. Some hosts pass a variable on only if it is named in full. */
export const SIGN_IN_VARIABLES: readonly string[] = [
  'GEMINI_API_KEY',
  'GOOGLE_GEMINI_BASE_URL',
  'AGY_ADC_AUTH',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'GOOGLE_CLOUD_PROJECT',
  'GOOGLE_CLOUD_LOCATION',
  'GOOGLE_CLOUD_QUOTA_PROJECT',
  'AGY_LLM_GATEWAY_URL',
  'AGY_LLM_GATEWAY_API_KEY',
  'AGY_LLM_GATEWAY_WIRE_PROTOCOL',
  'AGY_LLM_GATEWAY_CA_CERT',
  'AGY_LLM_GATEWAY_CLIENT_CERT',
  'AGY_LLM_GATEWAY_CLIENT_KEY',
  'AGY_LLM_GATEWAY_MODELS',
  'AGY_LLM_GATEWAY_HEADERS',
  'AGY_LLM_GATEWAY_PROXY_URL',
  'AGY_LLM_GATEWAY_TIER_PRO',
  'AGY_LLM_GATEWAY_TIER_FLASH',
  'AGY_LLM_GATEWAY_TIER_FLASH_LITE',
];

/** In any case, as Windows reads a name. */
export function isSignInVariable(name: string): boolean {
  const upper = name.toUpperCase();
  return upper.startsWith(GATEWAY_PREFIX) || SIGN_IN_VARIABLES.includes(upper);
}
