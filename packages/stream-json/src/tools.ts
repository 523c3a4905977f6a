import type { StepEvent } from './events.ts';

/** Only `read` is free of side effects. */
export type ToolKind = 'read' | 'edit' | 'command' | 'other';

/** agy 1.4.10 renamed the file tools (`view_file` to `read_file`, and so on). Both generations are here. */
const TOOLS = {
  read: [
    'read_file',
    'view_file',
    'list_dir',
    'find_by_name',
    'grep_search',
    'search_web',
    'search_marketplace',
    'read_url_content',
    'read_resource',
    'list_resources',
    'list_permissions',
    'command_status',
    'wait',
    'wait_5_seconds',
    'finish',
    'update_steps',
  ],
  edit: [
    'write_file',
    'edit_file',
    'write_to_file',
    'replace_file_content',
    'multi_replace_file_content',
    'sed_file',
    'notebook_edit',
  ],
  command: ['run_command', 'send_command_input', 'notebook_execution'],
};

const KINDS = new Map(
  (['read', 'edit', 'command'] as const).flatMap((kind) => TOOLS[kind].map((name) => [name, kind] as const)),
);

const PATH_PARAMETERS = [
  'Path',
  'TargetFile',
  'AbsolutePath',
  'NotebookPath',
  'DirectoryPath',
  'SearchPath',
  'SearchDirectory',
];

export function toolKind(name: string): ToolKind {
  return KINDS.get(name) ?? 'other';
}

/** The file that an edit tool names, as agy spelt it, whatever the state of the step. */
export function editedPath(step: StepEvent): string | undefined {
  return namedPath(step, 'edit');
}

/** The same for the file or directory that a reading tool names. */
export function readPath(step: StepEvent): string | undefined {
  return namedPath(step, 'read');
}

function namedPath({ tool }: StepEvent, kind: ToolKind): string | undefined {
  if (!tool || toolKind(tool.name) !== kind) return undefined;
  return PATH_PARAMETERS.map((name) => tool.parameters[name]).find(
    (value): value is string => typeof value === 'string' && value !== '',
  );
}
