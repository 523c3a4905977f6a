/** Values that both dialects spell alike. Fields that a later DSH adds are dropped, not refused. */
import * as z from 'zod/mini';

const optionalText = z.optional(z.string());
const described = { id: z.string(), name: optionalText, description: optionalText };

/** One entry of a session's log. `seq` counts from 0 without gaps. */
export interface SessionEvent {
  readonly type: string;
  readonly seq: number;
  readonly time: number;
  readonly data: unknown;
  /** `'append'`, or a replacement that only the model sees, such as a compaction summary. */
  readonly surfaceOp?: unknown;
  /** How DSH Web draws a tool call or result (`{card, title?, ...}`). Only the legacy dialect sends it. */
  readonly view?: unknown;
}

/** Checked by hand: one answer can bring thirty thousand of these. */
export const EventRecord = z.custom<{ event: SessionEvent; view?: { view?: unknown } }>((entry) => {
  const event = (entry as { event?: Partial<SessionEvent> } | null)?.event;
  return typeof event?.type === 'string' && typeof event.seq === 'number' && typeof event.time === 'number';
});

export function eventOf({ event, view }: z.infer<typeof EventRecord>): SessionEvent {
  return view ? { ...event, view: view.view } : event;
}

export const Projections = z.optional(z.object({ values: z.record(z.string(), z.unknown()) }));

export const SessionOrigin = z.object({
  sessionId: z.string(),
  cwd: optionalText,
  /** Set on a fork and on a subagent. */
  parentSessionId: optionalText,
  /** Set on a session that another one owns: `subagent`, or in some versions `side`. */
  origin: optionalText,
});
export type SessionOrigin = z.infer<typeof SessionOrigin>;

/** Whether DSH Web would list the session. A fork is top-level. */
export function isTopLevel({ origin }: { readonly origin?: string }): boolean {
  return origin === undefined;
}

const SessionRow = z.extend(SessionOrigin, {
  updatedAt: z.number(),
  running: z.boolean(),
  blank: z.boolean(),
  agentPreset: optionalText,
  projections: Projections,
});
export const SessionList = z.object({ items: z.array(SessionRow) });
export type SessionSummary = Omit<z.infer<typeof SessionRow>, 'projections'> & { title?: string };

export function summaryOf({ projections, ...row }: z.infer<typeof SessionRow>): SessionSummary {
  const text = (key: string) => optionalText.safeParse(projections?.values[key]).data;
  return { ...row, title: text('title'), agentPreset: text('agentPreset') ?? row.agentPreset };
}

export const CreatedSession = z.object({ sessionId: z.string(), agentPreset: optionalText });

export const ModelSelection = z.object({ provider: z.string(), model: z.string(), reasoningEffort: optionalText });
export type ModelSelection = z.infer<typeof ModelSelection>;
export const Selected = z.object({ selected: ModelSelection });

const Reasoning = z.object({ efforts: z.array(z.object(described)), defaultEffort: optionalText });
export const ModelGroups = z.object({
  groups: z.array(
    z.object({ ...described, models: z.array(z.object({ ...described, reasoning: z.optional(Reasoning) })) }),
  ),
  failures: z.array(z.object({ ...described, message: z.string() })),
});
export type Catalog = z.infer<typeof ModelGroups> & { default?: ModelSelection };

const Preset = z.object({ ...described, isDefault: z.boolean(), broken: optionalText });
export type Preset = z.infer<typeof Preset>;
export const PresetList = z.object({ presets: z.array(Preset) });

const Workspace = z.object({
  workspaceId: z.string(),
  path: z.string(),
  title: z.string(),
  sessionIds: z.array(z.string()),
});
export type Workspace = z.infer<typeof Workspace>;
export const CreatedWorkspace = z.object({ workspace: Workspace });
export const WorkspaceList = z.object({ items: z.array(Workspace), archivedSessionIds: z.array(z.string()) });
export type WorkspaceList = z.infer<typeof WorkspaceList>;

export const CommandList = z.array(
  z.object({ name: z.string(), description: z.string(), input: z.optional(z.object({ hint: optionalText })) }),
);
export type Command = z.infer<typeof CommandList>[number];
export const CommandRun = z.nullish(
  z.object({ commandId: z.string(), result: z.object({ kind: z.string(), text: optionalText }) }),
);
export type CommandRun = NonNullable<z.infer<typeof CommandRun>>;

const SettingsSection = z.object({
  ns: z.string(),
  user: z.optional(z.unknown()),
  revision: z.number(),
});
export type SettingsSection = z.infer<typeof SettingsSection>;
export const SettingsList = z.object({ namespaces: z.array(SettingsSection) });

export const Job = z.object({ id: z.string(), label: z.string(), status: z.string() });
export type Job = z.infer<typeof Job>;

export const ApprovalDetails = z.object({ toolName: z.string(), callId: optionalText, reason: optionalText });

export const UserQuestion = z.object({
  id: z.string(),
  question: z.string(),
  header: optionalText,
  detail: optionalText,
  options: z.optional(z.array(z.object({ label: z.string(), description: optionalText }))),
  multiSelect: z.optional(z.boolean()),
  intent: z.optional(z.unknown()),
});
export type UserQuestion = z.infer<typeof UserQuestion>;
