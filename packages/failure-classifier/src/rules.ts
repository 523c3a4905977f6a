/** What agy's error texts mean. They are matched against agy's own reports, never against an answer or tool output. */
import type { Cause } from './verdict.ts';

interface Rule extends Omit<Cause, 'text' | 'delayMs' | 'unrecognised'> {
  readonly pattern: RegExp;
  /** The recording of the real agy that shows this text. The other texts are known from reports. */
  readonly capture?: string;
}

const SIGN_IN = 'Run "agy" in a terminal and sign in, or check its API key.';

/** The first match wins, so one text with two signs gets the deeper cause. */
export const RULES: readonly Rule[] = [
  // These quote a command, a model name or a schema, in which any later pattern could occur.
  {
    kind: 'timeout',
    pattern: /^(\[agy\] )?print timeout after/,
    transient: true,
    mayBe: ['quota'],
    capture: 'timeout-argv.stderr',
  },
  {
    kind: 'outdated',
    pattern: /^flags? provided but not defined|^unexpected argument "usage"/,
    remedy: 'Run "agy update".',
  },
  {
    kind: 'invalid-request',
    pattern: /--effort is not supported/,
    mayBe: ['network'],
    remedy: 'Leave out the effort. If the model does have levels, agy may be offline.',
  },
  {
    kind: 'invalid-request',
    pattern: /^invalid model selection \(.{0,400}(not recognized|--effort=|has no "|requires --effort)/,
    capture: 'invalid-model.stderr',
  },
  {
    kind: 'invalid-request',
    code: 'AGENT_REFUSED',
    pattern: /unknown component: tool|^[\w ]{0,40}--agent\b|^(unknown agent|agent "[^"]*" (was )?not found)/i,
    capture: 'custom-agent-unknown-tool.ndjson',
  },
  {
    kind: 'invalid-request',
    pattern: /^[\w ]{0,40}(--(json-schema|settings)\b|json schema|settings\b)/i,
  },

  {
    kind: 'account',
    pattern:
      /violation of (the )?Terms of Service|TOS_VIOLATION|Verify your account to continue|Verification Required|VALIDATION_REQUIRED/i,
    remedy: 'Do not retry. Run "agy" in a terminal to see what Google asks for.',
  },
  {
    kind: 'region',
    pattern: /not (currently )?available in your (location|region|country)|location is not supported/i,
  },
  { kind: 'account', pattern: /account is not eligible/i },

  { kind: 'quota', pattern: /Individual quota reached/i, capture: 'quota-exhausted.stderr' },
  { kind: 'quota', pattern: /exhausted your quota|QUOTA_EXHAUSTED|third.party[\w -]{0,20} quota (\w+ ){0,2}reached/i },
  {
    kind: 'quota',
    pattern:
      /spend(ing)? (cap|limit)|(credits?|prepaid) balance is (too low|insufficient)|insufficient[ _](prepaid|balance|credits|quota)|credits are depleted|out of (AI )?credits|no (AI )?credits|budget (has been )?exceeded|Payment Required/i,
    remedy: 'Add funds, or raise the limit, where the account is billed.',
  },
  { kind: 'quota', pattern: /[a-z]PerDay|_per_day|(requests|tokens) per day|[Dd]aily (quota|limit)/, daily: true },
  {
    kind: 'capacity',
    pattern: /No capacity available|experiencing high (traffic|demand)|model is overloaded|MODEL_CAPACITY_EXHAUSTED/i,
    transient: true,
    remedy: 'Another model may be free.',
    capture: 'capacity-503.stderr',
  },
  { kind: 'rate-limit', pattern: /exhausted your capacity/i, transient: true },
  {
    kind: 'rate-limit',
    pattern:
      /RESOURCE_EXHAUSTED|ResourceExhausted|Resource has been exhausted|(code|HTTP) 429\)|\bError 429,|429 Too Many/,
    transient: true,
    mayBe: ['quota', 'capacity', 'rate-limit'],
  },

  {
    kind: 'auth',
    pattern:
      /UNAUTHENTICATED|(code|HTTP) 401\)|\bError 401,|401 Unauthorized|Authentication expired|API key not valid/i,
    transient: true,
    remedy: SIGN_IN,
  },
  {
    kind: 'invalid-request',
    pattern: /Publisher Model .{0,300} not found|models\/\S+ is not found|model_not_found/i,
    remedy: 'Choose a model that this sign-in has.',
  },
  {
    kind: 'auth',
    pattern:
      /API key (has )?expired|API_KEY_INVALID|API_KEY is not set|could not find default credentials|invalid_grant|PERMISSION_DENIED|(code|HTTP) 403\)|\bError 403,|403 Forbidden/,
    remedy: "Check agy's key or credentials, and what they are allowed to use.",
  },
  { kind: 'server', pattern: /(code|HTTP) 5\d\d\)|\bError 5\d\d,/, transient: true, capture: 'eligibility-503.stderr' },
  {
    kind: 'network',
    pattern: /\bx509: |tls: failed to verify/,
    remedy: 'Behind a proxy or a gateway, give agy its certificate in SSL_CERT_FILE or AGY_LLM_GATEWAY_CA_CERT.',
  },
  // Before the sign-in texts: a token that cannot be refreshed offline is no reason to sign in again.
  {
    kind: 'network',
    pattern:
      /network issue connecting|\b(dial|read|write) (tcp|udp)\b|no such host|(operation|connection) timed out|i\/o timeout|connection (reset|refused)|broken pipe|client connection lost|TLS handshake timeout|network is unreachable/i,
    transient: true,
    capture: 'network.stderr',
  },
  // Go's HTTP client starts an error with the package that failed, or with the request.
  {
    kind: 'network',
    pattern:
      /\b(tls|http2|net\/http|proxyconnect tcp|socks connect|connectex|wsarecv|wsasend)[: ]|(: |^|unexpected )EOF\b|stream error: stream ID|no route to host|server misbehaving|closed (network|idle) connection|Client\.Timeout exceeded|\b(Get|Post) "https?:[^"]*": (?!context canceled)/,
    transient: true,
  },
  { kind: 'auth', pattern: /authentication (failed|required)|Please sign in|not logged in(to)?\b/i, remedy: SIGN_IN },
  { kind: 'server', pattern: /\bUNAVAILABLE\b|\bINTERNAL\b/, transient: true, mayBe: ['capacity', 'network'] },

  { kind: 'timeout', pattern: /DEADLINE_EXCEEDED|timeout waiting for response/, transient: true, mayBe: ['quota'] },
  { kind: 'cancelled', pattern: /^interrupted\b|context canceled/, mayBe: ['auth', 'network', 'timeout', 'quota'] },
  {
    kind: 'invalid-request',
    pattern: /plan model not specified/,
    mayBe: ['network', 'auth'],
    remedy: 'agy also says this when it is offline: check the connection.',
  },
  { kind: 'invalid-request', pattern: /^invalid model selection|^(invalid )?stream input/ },
  {
    kind: 'invalid-request',
    pattern: /INVALID_ARGUMENT/,
    remedy: 'Start a new conversation: this one will keep failing.',
  },
  {
    kind: 'unknown',
    pattern: /exceeded the output token limit|improperly formatted function call/,
    transient: true,
    cutsAnswer: true,
  },
  { kind: 'unknown', pattern: /content filter|safety filter/i, cutsAnswer: true },
  { kind: 'crash', pattern: /failed to start conversation/, transient: true },
];
