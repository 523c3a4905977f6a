/** The preset as a folder. A seal in its first line tells our own file from one that the user has edited. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renameFileSync } from '@dsh-gangway/system';
import manifest from '../package.json' with { type: 'json' };

const NOTICE = "# Gangway derives this file from DSH's standard preset. Once you edit it, Gangway leaves it alone.\n";
const SEALED = /^# gangway source=(\w+) content=(\w+)\n(.*)$/s;

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 16);

/** Keeps `<root>/<id>` in step with `standard`. If the user has edited it, writes nothing and gives the file's path. */
export async function writePreset(
  root: string,
  id: string,
  metadata: object,
  standard: string,
): Promise<string | undefined> {
  const path = join(root, id, 'agent.cordis.yml');
  const workflowRows = readFileSync(new URL('../workflow-rows.yml', import.meta.url), 'utf8');
  const source = digest(manifest.version + workflowRows + standard);
  const before = sourceOf(path);
  if (before === 'edited') return path;

  mkdirSync(join(root, id), { recursive: true });
  const metadataPath = join(root, id, 'preset.yml');
  if (!existsSync(metadataPath)) writeWhole(metadataPath, `${JSON.stringify(metadata, null, 2)}\n`);
  // The usual boot ends here, without loading a YAML parser. A new file would also make DSH mount the preset again.
  if (before === source) return undefined;

  const { guardWorkflowEngine } = await import('./workflow-engine.ts');
  const content = NOTICE + guardWorkflowEngine(standard, workflowRows);
  writeWhole(path, `# gangway source=${source} content=${digest(content)}\n${content}`);
  return undefined;
}

/** The digest of what a file of ours was derived from. Line endings and a byte-order mark are not edits. */
function sourceOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const text = new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n');
  const [, source, seal, content = ''] = SEALED.exec(text) ?? [];
  return seal === digest(content) ? source : 'edited';
}

function writeWhole(path: string, content: string): void {
  const temporary = `${path}.${process.pid}.tmp`;
  writeFileSync(temporary, content);
  renameFileSync(temporary, path);
}
