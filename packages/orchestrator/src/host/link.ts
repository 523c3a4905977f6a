/** All that a process needs to look at tasks: where they are kept, and a way to their DSH. */
import { type Connection, openConnection } from './connection.ts';
import { type ConnectionSettings, readSettings } from './settings.ts';

export interface Link {
  readonly env: NodeJS.ProcessEnv;
  readonly settings: ConnectionSettings;
  /** GANGWAY_HOME. */
  readonly home: string;
  /** The shared connection, opened on first use and again after it was lost. */
  connect(): Promise<Connection>;
  /** Does nothing if no connection is open. */
  withOpenConnection(act: (connection: Connection) => void): void;
  /** Lets the process exit. The next `connect` opens another connection. */
  disconnect(): void;
}

/** Throws a Refusal if the environment's settings are invalid. */
export function createLink(env: NodeJS.ProcessEnv): Link {
  const settings = readSettings(env);
  let connection: Promise<Connection> | undefined;
  const link: Link = {
    env,
    settings,
    home: settings.home,
    connect() {
      if (connection) return connection;
      const opening = openConnection(settings);
      const drop = () => {
        if (connection === opening) connection = undefined;
      };
      opening.then(({ feed }) => feed.closed.then(drop), drop);
      connection = opening;
      return opening;
    },
    withOpenConnection: (act) => void connection?.then(act, () => {}),
    disconnect: () => link.withOpenConnection(({ feed }) => feed.close()),
  };
  return link;
}
