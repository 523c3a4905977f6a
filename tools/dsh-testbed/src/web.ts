/** A running `dsh web`. */
import { type Client, connect, rpc } from './client.ts';
import type { DshProcess, Exit } from './dsh-process.ts';
import { until } from './until.ts';

export interface Web extends Client, Pick<DshProcess, 'pid' | 'exited' | 'output'> {
  readonly url: string;
  readonly port: number;
  stop(): Promise<Exit>;
  /** SIGKILL, as in a crash. */
  kill(): Promise<Exit>;
  /** Stops this DSH if it still runs and starts another like it: on the same port, or on a new one with `port: 0`. */
  restart(options?: { port?: number }): Promise<Web>;
}

export async function startWeb(
  spawnOn: (port: number) => DshProcess,
  wantedPort: number,
  project: string,
): Promise<Web> {
  const dsh = spawnOn(wantedPort);
  // The address is printed once every plugin has started, but DSH can still fail after that.
  const url = await until('dsh web', async () => {
    if (!dsh.isRunning()) throw new Error(`dsh web ended while starting:\n${dsh.output()}`);
    const printed = /dsh web: (http:\/\/127\.0\.0\.1:\d+)\s/.exec(dsh.output())?.[1];
    return (
      printed &&
      rpc(printed, 'host.describe').then(
        () => printed,
        () => undefined,
      )
    );
  });
  const port = Number(new URL(url).port);
  return {
    ...(await connect(url, project)),
    url,
    port,
    pid: dsh.pid,
    exited: dsh.exited,
    output: () => dsh.output(),
    stop: () => dsh.end('SIGTERM'),
    kill: () => dsh.end('SIGKILL'),
    async restart(options) {
      await dsh.end('SIGTERM');
      return startWeb(spawnOn, options?.port ?? port, project);
    },
  };
}
