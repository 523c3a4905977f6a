/** The errors that agy is known to report, in its own words. */

export interface FailureText {
  readonly error: string;
  /** The gRPC name and HTTP code in the `AGY_ERROR` line. */
  readonly status?: string;
  readonly code?: number;
  /** `short_error`, where it is not just the status, the code and `error`. */
  readonly detail?: string;
  /** It strikes before the prompt is accepted: no `user_input` step, no `AGY_ERROR` line, exit code 1. */
  readonly early?: boolean;
  /** A turn failure that has no `AGY_ERROR` line either. */
  readonly unmarked?: boolean;
  /** What stderr holds in place of the usual error line. */
  readonly stderr?: string;
}

const NO_CAPACITY = 'UNAVAILABLE (code 503): No capacity available for model gemini-3.8-flash-low on the server';
const exhausted = { status: 'RESOURCE_EXHAUSTED', code: 429 };

const TEXTS = {
  quota: {
    error: 'Individual quota reached. Please upgrade your subscription to increase your limits. Resets in 22h3m37s.',
    ...exhausted,
  },
  'model-quota': { error: 'You have exhausted your quota on this model.', ...exhausted },
  'third-party-quota': { error: 'Third-party model quota reached. Resets in 3h0m0s.', unmarked: true },
  'daily-quota': {
    error:
      'Error 429, Message: You exceeded your current quota, please check your plan and billing details. Please retry in 36s., Status: RESOURCE_EXHAUSTED, Details: [map[violations:[map[quotaId:GenerateRequestsPerDayPerProjectPerModel-FreeTier]]]]',
    ...exhausted,
  },
  'spend-cap': { error: 'Your project has exceeded its monthly spending cap.', ...exhausted },
  prepaid: { error: "Your organization's prepaid balance is insufficient. Contact your administrator to add funds." },
  credits: { error: 'Your AI credits balance is too low to continue.' },
  'rate-limit': {
    error:
      'RESOURCE_EXHAUSTED (code 429): You have exhausted your capacity on this model. Your quota will reset after 1s.',
    ...exhausted,
  },
  'resource-exhausted': { error: 'Error 429, Message: Resource has been exhausted (e.g. check quota).', ...exhausted },
  'transport-429': { error: 'generating and executing: transport error (ResourceExhausted, HTTP 429)' },
  capacity: {
    error: `Our servers are experiencing high traffic right now, please try again in a minute. (${NO_CAPACITY})`,
    detail: NO_CAPACITY,
    status: 'UNAVAILABLE',
    code: 503,
  },
  eligibility: {
    error:
      'failed to send message: send failed; already reported to the user: Eligibility check failed: failed to get load code assist response: UNAVAILABLE (code 503): The service is currently unavailable.',
    early: true,
  },
  server: { error: 'API error (attempt 5): request failed (code 500): internal error', status: 'INTERNAL', code: 500 },
  network: {
    error: 'There was a network issue connecting to the server, please try again.',
    detail: 'agent executor error: request failed: read tcp 192.0.2.1:50000->192.0.2.2:443: read: operation timed out',
  },
  certificate: {
    error:
      'Post "https://gateway.example/v1": tls: failed to verify certificate: x509: certificate signed by unknown authority',
  },
  'model-not-found': {
    error:
      'Publisher Model `projects/p/locations/global/publishers/google/models/m` was not found or your project does not have access to it.',
    status: 'NOT_FOUND',
    code: 404,
  },
  offline: { error: 'plan model not specified', early: true },
  auth: {
    error: 'authentication failed or timed out',
    stderr: "Error: authentication required. Run 'agy' to log in, then retry.",
    early: true,
  },
  'sign-in-url': {
    error: 'authentication failed or timed out',
    stderr:
      'Authentication required. Please visit the URL to log in:\n  https://accounts.google.com/o/oauth2/auth?client_id=simulated&state=simulated-secret',
    early: true,
  },
  'auth-expired': {
    error: 'UNAUTHENTICATED (code 401): Request had invalid authentication credentials.',
    status: 'UNAUTHENTICATED',
    code: 401,
  },
  'bad-key': { error: 'API key not valid. Please pass a valid API key.', status: 'INVALID_ARGUMENT', code: 400 },
  region: {
    error:
      'Eligibility check failed: Your current account is not eligible for Antigravity, because it is not currently available in your location.',
    early: true,
  },
  location: { error: 'User location is not supported for the API use.', status: 'FAILED_PRECONDITION', code: 400 },
  account: {
    error: 'This service has been disabled in this account for violation of Terms of Service.',
    status: 'PERMISSION_DENIED',
    code: 403,
  },
  'verify-account': { error: 'Verify your account to continue.' },
  'verification-required': { error: 'Verification Required' },
  'conversation-refused': {
    error: 'INVALID_ARGUMENT (code 400): Request contains an invalid argument.',
    status: 'INVALID_ARGUMENT',
    code: 400,
  },
  'output-limit': { error: 'Your previous response was cut off because it exceeded the output token limit' },
  'malformed-call': { error: 'Your previous response contained an improperly formatted function call' },
  unknown: { error: 'Agent execution terminated due to error.' },
  'start-conversation': { error: 'failed to start conversation', early: true },
} satisfies Record<string, FailureText>;

export type FailureName = keyof typeof TEXTS;

export const FAILURES: Record<FailureName, FailureText> = TEXTS;
