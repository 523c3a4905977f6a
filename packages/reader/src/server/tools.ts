/** The tools as the model sees them. */
import {
  described,
  flag,
  type Parameters,
  readArguments,
  required,
  schemaOf,
  text,
  type ValuesOf,
  wholeNumber,
} from '@dsh-gangway/tool-kit';
import { list, search } from './find.ts';
import { blame, log, show } from './history.ts';
import type { ToolName } from './names.ts';
import type { Scope } from './scope.ts';

const path = described(text('a path'), 'A file or directory in the workspace. Default: all of it');
const glob = described(text('a glob'), 'Only files like this, such as *.ts or src/**/test_*');
const revision = described(text('a revision'), 'A branch, tag or hash. Default: HEAD');

function tool<const Shape extends Parameters>(
  description: string,
  parameters: Shape,
  run: (scope: Scope, args: ValuesOf<Shape>, signal?: AbortSignal) => Promise<string>,
) {
  return {
    description,
    inputSchema: schemaOf(parameters),
    call: async (scope: Scope, name: string, args: unknown, signal?: AbortSignal) =>
      run(scope, readArguments(name, parameters, args), signal),
  };
}

export const TOOLS = {
  list: tool('Lists files at any depth, without those that Git ignores.', { path, glob }, list),
  search: tool(
    'Finds the lines that match, in the files that Git does not ignore.',
    {
      pattern: required(described(text('a pattern'), 'A JavaScript regular expression')),
      path,
      glob,
      ignoreCase: flag,
    },
    search,
  ),
  log: tool(
    'Lists the latest commits that changed a path. revision may be a range, such as main..HEAD.',
    { path, revision },
    log,
  ),
  show: tool("Shows a commit's message and its changes.", { revision, path }, show),
  blame: tool(
    'Shows 80 lines of a file as they are in a commit, each with the commit that last changed it.',
    {
      path: required(text('the path of a file')),
      line: described(wholeNumber(1, 100_000_000), 'The first. Default: 1'),
      revision,
    },
    blame,
  ),
} satisfies Record<ToolName, unknown>;
