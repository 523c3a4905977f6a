import { fileURLToPath } from 'node:url';
import { messageOf } from '@dsh-gangway/text';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ErrorCode, ListToolsRequestSchema, McpError } from '@modelcontextprotocol/sdk/types.js';
import { readCodexMeta, SANDBOX_STATE } from './codex.ts';
import { paceProgress } from './progress.ts';
import { stdioTransport } from './stdio.ts';
import type { ServerSpec, Session, ToolCall } from './types.ts';

const ROOTS_TIMEOUT_MS = 5000;
const FORM_TIMEOUT_MS = 600_000;
const READY_DELAY_MS = 50;
const CLOSE_LIMIT_MS = 15_000;

/** Serves tools on this process's stdin and stdout, and ends the process when the client goes. */
export async function serveTools(spec: ServerSpec): Promise<void> {
  // The low-level class, since the tools bring their own JSON Schemas and word their own refusals.
  const server = new Server(
    { name: spec.name, version: spec.version },
    { capabilities: { tools: {}, experimental: { [SANDBOX_STATE]: {} } }, instructions: spec.instructions },
  );
  const listTools = async () => (typeof spec.tools === 'function' ? spec.tools() : spec.tools);
  let toolNames: string[] | undefined;
  const complain = (error: unknown) => console.error(`${spec.name}: ${messageOf(error)}`);

  server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: [...(await listTools())] }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    toolNames ??= (await listTools()).map(({ name }) => name);
    if (!toolNames.includes(params.name)) {
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no tool "${params.name}"; list the tools to see their names.`,
      );
    }
    const { cwd, sandbox } = readCodexMeta(params._meta);
    const progressToken = params._meta?.progressToken;
    let progress = 0;
    const paced =
      progressToken === undefined
        ? undefined
        : paceProgress((message) => {
            const notice = { progressToken, progress: ++progress, message };
            sendNotification({ method: 'notifications/progress', params: notice }).catch(complain);
          });
    const elicit: ToolCall['elicit'] = (form) => server.elicitInput(form, { signal, timeout: FORM_TIMEOUT_MS });
    const { text, isError } = await spec
      .call({
        ...sessionOf(server, cwd),
        sandbox,
        name: params.name,
        args: params.arguments ?? {},
        signal,
        progress: (message) => paced?.report(message),
        elicit: server.getClientCapabilities()?.elicitation?.form ? elicit : undefined,
      })
      .catch((error: unknown) => ({ text: messageOf(error), isError: true }));
    paced?.stop();
    return { content: [{ type: 'text', text }], ...(isError && { isError }) };
  });

  let closing = false;
  function close(): void {
    if (closing) return;
    closing = true;
    const exit = () => process.stdout.write('', () => process.exit());
    setTimeout(() => process.exit(1), CLOSE_LIMIT_MS);
    void Promise.resolve(spec.onClose?.()).catch(complain).finally(exit);
  }

  server.oninitialized = () => {
    setTimeout(() => {
      if (!closing) spec.onReady?.(sessionOf(server)).catch(complain);
    }, READY_DELAY_MS);
  };
  server.onclose = close;
  server.onerror = (error) => {
    // Other errors quote the message that caused them, and prompts stay out of the log.
    if (error.message.includes('maximum size')) complain('A message was over 64 MB; put large material in files.');
  };
  // The SDK's transport ignores the end of stdin. The delay lets messages that came with it be answered.
  process.stdin.on('end', () => setImmediate(close)).on('error', close);
  process.stdout.on('error', close);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, close);
  await server.connect(stdioTransport());
}

function sessionOf(server: Server, cwd?: string): Session {
  return { client: server.getClientVersion(), directory: async () => cwd ?? firstRoot(server) };
}

/** Never remembered: Claude Code does not announce that it has entered a worktree, which becomes its first root. */
async function firstRoot(server: Server): Promise<string | undefined> {
  if (!server.getClientCapabilities()?.roots) return undefined;
  const [root] = (await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS })).roots;
  return root && fileURLToPath(root.uri);
}
