/** What the settings page shows. Both halves of the plugin import this file, so it imports nothing. */

export const ROUTE = 'gangway-anywhere';

export type LinkState =
  /** There is no Connector file. */
  | 'waiting'
  | 'attached'
  /** Nothing answers at the address in the file. */
  | 'unanswered'
  | 'unusableFile'
  | 'rejected'
  /** Another DSH with this plugin came first. */
  | 'standby'
  /** Agents Anywhere's own plugin is enabled in this DSH, or runs in another. */
  | 'officialHere'
  | 'officialElsewhere'
  | 'failed';

export interface LinkStatus {
  readonly state: LinkState;
  /** The process that serves the Connector in our place. */
  readonly pid?: number;
}

export interface SyncProgress {
  /** Whether the first pass over all sessions has been uploaded. */
  readonly isComplete: boolean;
  /** The Connector cannot reach its server. */
  readonly isOffline: boolean;
  readonly sessions: number;
  readonly refused: number;
  readonly unreadable: number;
}

export interface Fault {
  readonly code: string;
  readonly message: string;
  /** The underlying error's own words. They are shown on this machine only. */
  readonly cause?: string;
  readonly time: number;
}

export interface Report extends LinkStatus {
  readonly connectorFile: string;
  readonly sync?: SyncProgress;
  readonly fault?: Fault;
}
