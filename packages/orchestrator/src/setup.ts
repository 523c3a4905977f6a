/** What a command line needs to set the orchestrator up and check it. None of it loads the MCP SDK. */
export { checkHost, type HostReport } from './doctor.ts';
export { type Login, login } from './host/reach.ts';
export { HOST_VARIABLES, readSettings } from './host/settings.ts';
export { SKILLS, type Skill } from './skills.ts';

/** Codex must be told to ask before this tool runs. */
export const APPROVAL_TOOL = 'dsh_resolve_approval';
