import type { ToolCall } from '@dsh-gangway/mcp-kit';
import type { Link } from './host/link.ts';

/** What one tool call has to work with. */
export interface Context extends Link {
  readonly call: ToolCall;
  /** How long a tool waits unless told. */
  readonly waitSec: number;
  /** For work that would leave something behind on the Host if it were stopped halfway. */
  finishBeforeExit<T>(work: Promise<T>): Promise<T>;
}
