import { isRunTool, policyText, toolDefinitions } from '@dsh-gangway/delegation/contract';
import { serveTools } from '@dsh-gangway/mcp-kit';
import { findShell } from '@dsh-gangway/system';
import manifest from '../package.json' with { type: 'json' };
import type { Handlers } from './handlers.ts';

/** Serves the `agy_*` tools on stdin and stdout, and ends the process when the client goes. */
export function serveAgy(): Promise<void> {
  // Listing the tools needs none of the core, and every client waits for that list.
  let handlers: Promise<Handlers> | undefined;
  const core = () => (handlers ??= import('./handlers.ts').then(({ createHandlers }) => createHandlers()));

  const facts = { shell: findShell().name, waitSec: process.env.GANGWAY_WAIT_SEC?.trim() || undefined };
  return serveTools({
    name: 'gangway-agy',
    version: manifest.version,
    instructions: policyText('mcp'),
    tools: toolDefinitions('mcp', facts).map(({ name, description, parameters, readOnly }) => ({
      name,
      description,
      inputSchema: parameters,
      annotations: {
        readOnlyHint: readOnly,
        ...(!readOnly && { destructiveHint: true }),
        openWorldHint: isRunTool(name) || name === 'agy_quota',
      },
    })),
    call: async (call) => (await core()).call(call),
    onReady: async (session) => (await core()).ready(session),
    onClose: async () => (await handlers)?.close(),
  });
}
