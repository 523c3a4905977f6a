import { fileURLToPath } from 'node:url';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  RootsListChangedNotificationSchema,
} from '@modelcontextprotocol/sdk/types.js';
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
    {
      capabilities: { tools: {} },
      instructions: spec.instructions,
      // Only answers to forms would be validated, and building the default validator slows every start.
      jsonSchemaValidator: {
        getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
      },
    },
  );
  const session = sessionOf(server);
  const complain = (error: unknown) => console.error(`${spec.name}: ${messageOf(error)}`);

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [...spec.tools] }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    if (!spec.tools.some((tool) => tool.name === params.name)) {
      throw new McpError(
        ErrorCode.InvalidParams,
        `There is no tool "${params.name}"; list the tools to see their names.`,
      );
    }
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
        ...session(),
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
      if (!closing) spec.onReady?.(session()).catch(complain);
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

function sessionOf(server: Server): () => Session {
  // Only answers are kept: a call that joined an older request would share its timeout or its failure.
  let known: { roots?: string[] } = {};
  server.setNotificationHandler(RootsListChangedNotificationSchema, () => {
    known = {};
  });

  async function listRoots(): Promise<string[]> {
    if (!server.getClientCapabilities()?.roots) return [];
    const listed = await server.listRoots(undefined, { timeout: ROOTS_TIMEOUT_MS });
    return listed.roots.map(({ uri }) => fileURLToPath(uri));
  }

  return () => ({ client: server.getClientVersion(), roots: async () => (known.roots ??= await listRoots()) });
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
