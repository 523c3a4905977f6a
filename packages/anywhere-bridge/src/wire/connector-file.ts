/** The file in which a running Connector says where its router listens. */
import { readFileSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import * as z from 'zod/mini';

export interface ConnectorAddress {
  /** New for each Connector process, as is the key. */
  readonly instanceId: string;
  /** A Unix socket or a named pipe. */
  readonly path: string;
  /** A secret. It goes into the `Authorization` header and nowhere else. */
  readonly key: string;
}

const PIPE_PREFIX = '\\\\.\\pipe\\';

const connectorFile = z.object({
  version: z.literal(2),
  protocol: z.literal('meshcall'),
  instanceId: z.string().check(z.minLength(1)),
  endpoint: z.object({ unixPath: z.optional(z.string()), pipe: z.optional(z.string().check(z.regex(/^[\w.-]+$/))) }),
  key: z.string().check(z.regex(/^mk_[\w-]+$/)),
});

/** Gives no reason for `unusable`, because a parser's error would quote the key. */
export function readConnectorFile(
  file: string,
  platform = process.platform,
): ConnectorAddress | 'missing' | 'unusable' {
  try {
    const { instanceId, endpoint, key } = connectorFile.parse(JSON.parse(readFileSync(file, 'utf8')));
    const { unixPath = '', pipe } = endpoint;
    // Each platform takes only its own kind of address. On Windows, a path could name a pipe on another machine.
    if (platform === 'win32') return pipe ? { instanceId, key, path: PIPE_PREFIX + pipe } : 'unusable';
    return isAbsolute(unixPath) ? { instanceId, key, path: unixPath } : 'unusable';
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'missing' : 'unusable';
  }
}
