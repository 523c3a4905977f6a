/** What a person is shown before they allow a call. */
import { argumentsOf, type ToolCall } from '@dsh-gangway/dsh-host';

/** Claude Code shows three lines of a form's message, cut at the window's width, and no sign of what is missing. */
const COLUMNS = 70;
const SHORTEST_DIRECTORY = 16;

const ESCALATIONS = new Map([
  ['danger-full-access', 'FULL ACCESS, no sandbox'],
  ['workspace-write', 'WRITE ACCESS'],
]);

/** On one line, with the characters that could hide or reorder part of a command written as escapes. */
export function visible(text: string): string {
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => character.split('').map(escaped).join(''));
}

/** The access beyond its sandbox that a call asks for. */
export function escalationOf(call: ToolCall): string | undefined {
  const { sandbox_permissions: wanted } = argumentsOf(call);
  if (wanted === undefined) return undefined;
  return ESCALATIONS.get(wanted as string) ?? `ACCESS ${visible(JSON.stringify(wanted))}`;
}

/** The escalation, the tool and the directory, then all that the call would do. Undefined unless it surely fits. */
export function approvalMessage(call: ToolCall, cwd: string): string | undefined {
  // The model's own words about the call change nothing that it does, and could mislead.
  const { sandbox_permissions: _, justification: _why, description: _what, ...args } = argumentsOf(call);
  const { command, ...others } = args;
  const isPlainCommand = typeof command === 'string' && Object.keys(others).length === 0;
  const action = splitInTwo(visible(isPlainCommand ? command : JSON.stringify(args)));

  const opening = `${escalationOf(call) ?? 'Allow'}: ${visible(call.name)} in `;
  const room = COLUMNS - widthOf(opening);
  if (!action || room < SHORTEST_DIRECTORY) return undefined;
  return [opening + lastColumns(visible(cwd), room), ...action].join('\n');
}

/** At most. A terminal gives two columns to many characters outside ASCII. */
function widthOf(text: string): number {
  return text.length + text.replace(/[ -~]/g, '').length;
}

function lastColumns(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  let end = text.slice(-columns);
  while (widthOf(`...${end}`) > columns) end = end.slice(1);
  return `...${end.toWellFormed()}`;
}

/** One line, or two joined as a shell joins them. The second begins with no space, which a host might trim. */
function splitInTwo(text: string): string[] | undefined {
  if (widthOf(text) <= COLUMNS) return [text];
  for (let cut = COLUMNS - 1; cut > 0; cut--) {
    const lines = [`${text.slice(0, cut)}\\`, text.slice(cut)];
    if (lines.every((line) => widthOf(line) <= COLUMNS && line.isWellFormed() && /^\S/.test(line))) return lines;
  }
  return undefined;
}
