/** A running `dsh web`. */
import { type Client, createClient } from './client.ts';
import type { DshProcess, Exit } from './dsh-process.ts';
import { type Gateway, startGateway } from './gateway/index.ts';
import { IS_REHEARSAL, IS_RC8 } from './installed.ts';
import { reservePort } from './ports.ts';
import { until } from './until.ts';
import { gatewayWire } from './wire/gateway.ts';
import { legacyWire } from './wire/legacy.ts';

export interface Web extends Client, Pick<DshProcess, 'pid' | 'exited' | 'output'> {
  readonly url: string;
  readonly port: number;
  /** This DSH over the gateway protocol: itself, or on rc.8 a double in front of it, which ends when DSH does. */
  gateway(): Promise<Pick<Gateway, 'url' | 'loginUrl'>>;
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
  const dsh = spawnOn(wantedPort || (await reservePort()));
  const whileStarting = <T>(find: () => T | undefined | Promise<T | undefined>) =>
    until('dsh web', () => {
      if (!dsh.isRunning()) throw new Error(`dsh web ended while starting:\n${dsh.output()}`);
      return find();
    });
  const printed = await whileStarting(() => /dsh web: (http:\/\/127\.0\.0\.1:\d+\S*)\s/.exec(dsh.output())?.[1]);
  const { origin: url, port, search } = new URL(printed);
  // The address is printed once every plugin has started, but DSH can still fail after that.
  const wire = await whileStarting(() => (search ? gatewayWire(printed) : legacyWire(url)).catch(() => undefined));

  let double: Promise<Gateway> | undefined;
  const gateway = async () => (IS_RC8 ? (double ??= startGateway(url)) : { url, loginUrl: printed });
  void dsh.exited.then(async () => (await double)?.close()).catch(() => {});
  return {
    ...createClient(IS_REHEARSAL ? await gatewayWire((await gateway()).loginUrl) : wire, project),
    url,
    port: Number(port),
    gateway,
    pid: dsh.pid,
    exited: dsh.exited,
    output: () => dsh.output(),
    stop: () => dsh.end('SIGTERM'),
    kill: () => dsh.end('SIGKILL'),
    async restart(options) {
      await dsh.end('SIGTERM');
      return startWeb(spawnOn, options?.port ?? Number(port), project);
    },
  };
}
