/** Apart from the tools, so that a host which only starts the server loads none of them. */
export const TOOL_NAMES = ['list', 'search', 'log', 'show', 'blame'] as const;

export type ToolName = (typeof TOOL_NAMES)[number];
