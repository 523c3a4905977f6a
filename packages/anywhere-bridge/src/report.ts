/** What the settings page shows. Both halves of the plugin import this file, so it imports nothing. */

export const ROUTE = 'gangway-anywhere';

export interface SyncProgress {
  /** Whether the first pass over all sessions has been acknowledged. */
  readonly isComplete: boolean;
  readonly sessions: number;
  readonly unreadable: number;
}

export interface Fault {
  readonly code: string;
  readonly message: string;
  /** The underlying error's own words. They are shown on this machine only. */
  readonly cause?: string;
  readonly time: number;
}

export type Ownership =
  | { readonly role: 'starting' | 'serving' | 'failed' }
  /** Another process holds the endpoint file. */
  | { readonly role: 'standby'; readonly ownerPid: number };

export type Report = Ownership & {
  readonly endpointFile: string;
  readonly connectors: number;
  readonly sync?: SyncProgress;
  /** Connector 2.1 or later has run on this machine. */
  readonly hasNewerConnector: boolean;
  readonly fault?: Fault;
};
