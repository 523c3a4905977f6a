import type { ToolCall } from '@dsh-gangway/mcp-kit';
import type { Connection } from './host/connection.ts';
import type { ConnectionSettings } from './host/settings.ts';

/** What one tool call has to work with. */
export interface Context {
  readonly call: ToolCall;
  readonly settings: ConnectionSettings;
  readonly home: string;
  /** How long a tool waits unless told. */
  readonly waitSec: number;
  /** The shared connection, opened anew if it was lost. */
  connect(): Promise<Connection>;
  /** Work that a clean exit lets finish, because stopping halfway would leave something behind on the Host. */
  finishing<T>(work: Promise<T>): Promise<T>;
}
