/** A tool step: the agent's tool list, then hooks, then the permission rules, and then the call. */
import { pathToFileURL } from 'node:url';
import type { ToolAction } from '../actions.ts';
import { agyPath } from '../state.ts';
import { type Call, describeCall } from './calls.ts';
import { home } from './context.ts';
import { runHooks } from './hooks.ts';
import { decide, toolName } from './permissions.ts';
import type { Session } from './session.ts';
import { beginStep, chargeModelCall, type Ending, type Turn } from './steps.ts';

export async function useTool(turn: Turn, action: ToolAction): Promise<Ending | undefined> {
  const { session } = turn;
  const call = describeCall(turn, action);
  const name = toolName(session, call.name) ?? (call.served || action.force ? call.name : undefined);
  if (name === undefined) return undefined;
  beginStep(turn, 'agent_response')('DONE', { usage: chargeModelCall(session, name) });
  turn.answered = false;
  const update = beginStep(turn, 'tool');
  const fields = (more?: object) => ({
    tool_name: name,
    tool_info: { name, parameters: call.parameters(name), ...more },
  });
  const tellModel = (text = '') => {
    turn.toolOutputs.push(text);
    session.conversation.history.push({ role: 'tool', text: `${name}: ${text}` });
  };
  update('ACTIVE', fields());
  try {
    if (!action.force && needsApproval(session, name, call)) {
      update('DONE', fields());
      return { kind: 'denied', action: call.rule?.[0] ?? '' };
    }
    const output = await call.perform();
    tellModel(output);
    if ('subagent' in action)
      update('DONE', { step_type: 'subagent', tool_name: name, subagent_info: launched(action.subagent) });
    else if (!call.neverEnds) update('DONE', fields({ output }));
  } catch (error) {
    const { message } = error as Error;
    tellModel(message);
    update('ERROR', fields({ error: { type: 'TOOL_ERROR', message } }));
  }
  return undefined;
}

/** Throws if a hook or a rule forbids the call. */
function needsApproval(session: Session, name: string, call: Call): boolean {
  if (runHooks(session, name, call.parameters(name)) || !call.rule) return false;
  const [kind, target] = call.rule;
  const decision = decide(session, kind, target);
  if (decision !== 'deny') return decision === 'ask';
  throw new Error(
    `permission check failed for ${kind} "${target}": Permission denied for ${kind}(${target}). Matches user-configured deny rule.`,
  );
}

function launched(initial_prompt: string): object {
  const conversation_id = crypto.randomUUID();
  const log_uri = pathToFileURL(agyPath(home, 'brain', conversation_id, 'transcript.jsonl')).href;
  const workspace_uris = [pathToFileURL(process.cwd()).href];
  return {
    subagents: [
      { type_name: 'research', role: 'Researcher', initial_prompt, conversation_id, log_uri, workspace_uris },
    ],
  };
}
