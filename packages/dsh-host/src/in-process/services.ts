/** What we use of DSH's services. Members marked optional exist in some versions only. */
import { HostError } from '../errors.ts';
import type { ModelSelection, SessionEvent } from '../shapes.ts';

/** A plugin's Cordis context. */
export interface HostContext {
  get(name: string): unknown;
  on(name: string, listener: (...args: never[]) => unknown, options?: { prepend: boolean }): () => unknown;
}

/** A web profile has exactly one of these: the first until 0.1.1, the second from 0.1.2. */
export const FACADES = ['apiProxy', 'sessionController'] as const;

export interface SessionHeader {
  readonly id: string;
  readonly createdAt: number;
  readonly cwd?: string;
  /** See `isTopLevel`. */
  readonly origin?: string;
}

export interface Session {
  readonly id: string;
  readonly header: SessionHeader;
  readonly events?: readonly SessionEvent[];
}

export interface Agent {
  readonly id: string;
  readonly status: string;
  readonly session: Session;
  readonly model?: { current(): ModelSelection | undefined; select(selection: ModelSelection): unknown };
}

export type Methods = Readonly<Record<string, ((request: unknown, signal: AbortSignal) => unknown) | undefined>>;

interface Workspace {
  readonly id: string;
  readonly path: string;
  readonly title: string;
  readonly sessionIds: readonly string[];
  attachSession(sessionId: string): Promise<unknown>;
}

interface StoredLog {
  readonly meta: SessionHeader;
  readonly events: readonly SessionEvent[];
}

interface Services {
  apiProxy: Readonly<Record<string, Methods | undefined>> & { respond(message: object): Promise<unknown> };
  sessionController: Methods & { resolveAgent(sessionId: string): Promise<{ agent: Agent } | { error: unknown }> };
  workspaceController: Methods;
  agents: { get(id: string): Agent | undefined };
  sessions: { get(id: string): Session | undefined; flush?(session: Session): Promise<unknown> };
  sessionQuery: {
    listSessions(): Promise<{ header: SessionHeader }[]>;
    readSession(id: string): Promise<{ session: SessionHeader; events: readonly SessionEvent[] }>;
  };
  sessionPersistence: {
    inspect(id: string): Promise<StoredLog>;
    readFrom(id: string, seq: number): Promise<StoredLog>;
  };
  workspaceRegistry: {
    readonly archivedSessionIds: readonly string[];
    list(): Workspace[];
    get(id: string): Workspace | undefined;
  };
  agentDefaultModel: { currentSelection(): ModelSelection; saveSelection(selection: ModelSelection): Promise<void> };
  agentPresets: { readonly defaultId: string; list(): Promise<{ id: string }[]> };
  permissionPresets: {
    readonly names: readonly string[];
    optionOf(name: string): { name: string; description?: string };
    current(sessionOrEvents: Session | readonly SessionEvent[]): string;
  };
  commands: {
    list(agent: Agent): unknown;
    execute(agent: Agent, line: string, attachments: never[], signal: AbortSignal): Promise<unknown>;
  };
}

export function optionalService<Name extends keyof Services>(ctx: HostContext, name: Name): Services[Name] | undefined {
  return ctx.get(name) as Services[Name] | undefined;
}

/** Looked up at each use, because DSH replaces a service when the user edits its configuration. */
export function service<Name extends keyof Services>(ctx: HostContext, name: Name): Services[Name] {
  const found = optionalService(ctx, name);
  if (!found) throw new HostError('unknown-method', `This DSH has no ${name} service.`);
  return found;
}
