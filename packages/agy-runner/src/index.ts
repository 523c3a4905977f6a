export { type CommandOutcome, type CommandSpec, runCommand } from '@dsh-gangway/system';
export { SIGN_IN_VARIABLES, type SignIn } from '@dsh-gangway/agy-names';
export { AttachmentError, checkAttachments } from './attachments.ts';
export { isPrivatePath } from './private-dir.ts';
export { type Agy, type FindOptions, findAgy, supports } from './agy.ts';
export {
  agyEnvironment,
  type EnvironmentOptions,
  isInsideRun,
  withoutSignIn,
} from './environment.ts';
export { AgyUnavailableError } from './errors.ts';
export type { CustomAgent, Launch, ToolServer } from './launch.ts';
export type { Lease, LeaseTurnOptions } from './lease.ts';
export { userHome } from './locate.ts';
export { createPool, type Place, type Pool } from './pool.ts';
export type { Conversation, Limits } from './slots.ts';
export { type Report, type ReportOptions, runReport } from './report.ts';
export { type AgySettings, agySettingsPath, readAgySettings } from './settings.ts';
export { decideSignIn, type SignInDecision } from './sign-in.ts';
export type { TurnOptions, TurnOutcome } from './turn.ts';
