import { join } from 'node:path';
import type { Packed } from '../release.ts';
import { runNode } from './run.ts';

const INITIALIZE = {
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'verify', version: '1' } },
};

/** A bin named `*-mcp` is asked as a client would ask it, and any other with `--version`. */
export async function askVersion(packed: Packed, bin: string, path: string): Promise<string> {
  const program = join(packed.dir, path);
  if (!bin.endsWith('-mcp')) return (await runNode(packed, [program, '--version'])).stdout.trim();

  const running = runNode(packed, [program]);
  const { stdin, stdout } = running.child;
  // A server that died at once is reported by its exit, not by this pipe.
  stdin?.on('error', () => {}).write(`${JSON.stringify(INITIALIZE)}\n`);
  stdout?.on('data', (text: string) => text.includes('\n') && stdin?.end());
  return JSON.parse((await running).stdout).result.serverInfo.version;
}
