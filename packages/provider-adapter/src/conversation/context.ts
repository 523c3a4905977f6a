import type { Ask, Services } from '@dsh-gangway/agy-access';
import type { Language, LlmRequest } from '@dsh-gangway/dsh-compat';
import type { ActivityWriter } from '@dsh-gangway/store';
import type { AnswerWriter } from '../chunks.ts';
import type { StepFailure } from '../failures.ts';

/** What the steps of one turn share, for as long as the same model is selected. */
export interface TurnState {
  readonly selectedModel: string;
  /** Those that the turn has moved on to. The last one answers, so that no step waits for the same failure again. */
  fallbackModels: readonly string[];
  /** The user has asked to try agy in spite of the quota gate. */
  skipsGate?: boolean;
  /** Why the latest step failed. DSH hands back only a code and a message, and the dialog needs more. */
  failure?: StepFailure;
}

/** A step is one request of DSH. A turn has one more for each round of tool calls. */
export interface StepContext {
  readonly services: Services;
  readonly request: LlmRequest;
  readonly turn: TurnState;
  readonly signal: AbortSignal;
  readonly writer: AnswerWriter;
  readonly activity?: ActivityWriter;
  readonly ask?: Ask;
  /** For a notice in the chat. A side request, such as a title, shows none. */
  readonly language?: () => Language;
}
