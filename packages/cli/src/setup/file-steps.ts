/** From settings to the steps that write them. Planning writes nothing. */
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../formats/format.ts';
import { type FileReceipt, readReceipt, recordWrite } from './receipt.ts';
import {
  byFile,
  describeEdits,
  type Edit,
  editedText,
  isOursByName,
  isSameSetting,
  modeFor,
  type Plan,
  readSetting,
  type Setting,
} from './setting.ts';
import { backUp, encodeLike, readUserFile, replaceUserFile, requireUnchanged } from './user-file.ts';

/** The receipt gets the edit, and the file gets `whole`: the edit's value with what others have added to it. */
interface Write {
  readonly edit: Edit;
  readonly whole: unknown;
}

/** With `replace`, what others have added to an entry goes. */
export function planSettings(plan: Plan, home: string, settings: readonly Setting[], replace = false): void {
  for (const [path, wanted] of byFile(settings)) {
    const file = readUserFile(path);
    const earlier = readReceipt(home).files[path];
    const writes = wanted.flatMap(
      (setting) => writeFor(plan, setting, readSetting(setting, file.text), earlier, replace) ?? [],
    );
    const edits = writes.map(({ edit }) => edit);
    const [first] = edits;
    if (!first) continue;
    const values = writes.map(({ edit, whole }) => ({ ...edit, value: whole }));
    const bytes = encodeLike(file, editedText(file, values));
    plan.steps.push({
      summary: describeEdits(path, edits, 'write'),
      apply() {
        requireUnchanged(file);
        // First, so that whatever interrupts the write, an uninstall knows of it.
        recordWrite(home, file, backUp(home, file), edits, bytes);
        replaceUserFile(file, bytes, modeFor(first));
      },
    });
  }
}

/** A server or a skill is replaced without consent only while it is as an earlier setup wrote it. */
function writeFor(
  plan: Plan,
  setting: Setting,
  found: unknown,
  earlier: FileReceipt | undefined,
  replace: boolean,
): Write | undefined {
  const { kind, label, value } = setting;
  const recorded = earlier?.settings.find((each) => isSameSetting(each, setting));
  // Codex saves an "always allow" inside our entry, and a user may add a variable.
  const unedited = recorded !== undefined && includes(found, recorded.value);
  const additions = unedited && !replace ? without(found, recorded.value) : undefined;
  const extended = merge(additions, value);
  const renewable = unedited && (additions === undefined || includes(extended, additions));
  const whole = renewable ? extended : value;
  if (isDeepStrictEqual(found, whole)) {
    if (found !== undefined) plan.notes.push(`Already in place: ${label}`);
    return undefined;
  }
  if (found !== undefined && !renewable && (kind === 'server' || kind === 'skill'))
    plan.conflicts.push({ setting, found, flag: kind === 'server' ? '--replace' : '--replace-skill' });
  const ours = recorded && (isOursByName(setting) || unedited);
  return { edit: { ...setting, before: ours ? recorded.before : found }, whole };
}

function includes(whole: unknown, part: unknown): boolean {
  if (!isRecord(whole) || !isRecord(part)) return isDeepStrictEqual(whole, part);
  return Object.entries(part).every(([name, value]) => includes(whole[name], value));
}

/** What `whole` has beyond a `part` that it includes. Undefined if nothing. */
function without(whole: unknown, part: unknown): unknown {
  if (!isRecord(whole) || !isRecord(part)) return part === undefined ? whole : undefined;
  const rest = Object.entries(whole)
    .map(([name, value]) => [name, without(value, part[name])])
    .filter(([, value]) => value !== undefined);
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}

function merge(under: unknown, over: unknown): unknown {
  if (!isRecord(under) || !isRecord(over)) return over === undefined ? under : over;
  return Object.fromEntries(Object.keys({ ...over, ...under }).map((name) => [name, merge(under[name], over[name])]));
}
