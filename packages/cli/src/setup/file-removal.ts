/** From settings to the steps that take them back. Planning writes nothing. */
import { isDeepStrictEqual } from 'node:util';
import { type FileReceipt, isUntouched, readReceipt, recordRemoval } from './receipt.ts';
import {
  byFile,
  describeEdits,
  type Edit,
  editedText,
  holds,
  isOursByName,
  isSameSetting,
  modeFor,
  type Plan,
  readSetting,
  type Setting,
} from './setting.ts';
import { backUp, encodeLike, readUserFile, removeEmptyDirs, replaceUserFile, type UserFile } from './user-file.ts';

/** A file that cannot be edited holds up none of the others. */
export function planRemoval(plan: Plan, home: string, settings: readonly Setting[]): void {
  for (const [path, unwanted] of byFile(settings)) {
    try {
      planFileRemoval(plan, home, readUserFile(path), unwanted);
    } catch (error) {
      if (readReceipt(home).files[path])
        plan.steps.push({ summary: `${path}\n    cannot be edited`, apply: () => Promise.reject(error) });
      else plan.notes.push(`Skipped: ${(error as Error).message}`);
    }
  }
}

function planFileRemoval(plan: Plan, home: string, file: UserFile, unwanted: readonly Setting[]): void {
  const { path } = file;
  const earlier = readReceipt(home).files[path];
  const edits = unwanted.flatMap(
    (setting) => editToUndo(plan, setting, readSetting(setting, file.text), earlier) ?? [],
  );
  const [first] = edits;
  if (!first) return;
  const kept = earlier?.settings.filter((each) => !unwanted.some((setting) => isSameSetting(each, setting))) ?? [];
  const bytes = bytesWithout(file, edits, kept.length === 0 ? earlier : undefined);
  plan.steps.push({
    summary: describeEdits(path, edits, 'put back the earlier value of'),
    apply() {
      backUp(home, file);
      replaceUserFile(file, bytes, modeFor(first));
      recordRemoval(home, file, kept, bytes);
      if (!bytes) removeEmptyDirs(path, earlier?.madeDir);
    },
  });
}

function editToUndo(plan: Plan, setting: Setting, found: unknown, earlier: FileReceipt | undefined): Edit | undefined {
  const recorded = earlier?.settings.find((each) => isSameSetting(each, setting));
  const written: Edit = recorded ?? setting;
  if (isDeepStrictEqual(found, written.before) || (found === undefined && written.value !== undefined))
    return undefined;
  if (isOursByName(written) || isDeepStrictEqual(found, written.value)) return { ...setting, value: written.before };
  if (recorded) plan.notes.push(`Left alone, since you have changed it: ${setting.label} (${setting.path})`);
  return undefined;
}

/** The very bytes that setup found, if nobody else has written since; else the file without our settings. */
function bytesWithout(file: UserFile, edits: readonly Edit[], whole: FileReceipt | undefined): Buffer | undefined {
  const text = editedText(file, edits);
  if (whole && isUntouched(whole, file)) {
    if (whole.original === undefined) return undefined;
    const original = readUserFile(whole.original);
    // It can hold an entry of ours that is older than the receipt, as one copied from another machine is.
    if (original.bytes && edits.every((edit) => holds(original.text, edit))) return original.bytes;
  }
  // Even an empty CLAUDE.md hides AGENTS.md, so one that is not known to be the user's goes.
  const kind = edits[0]?.kind;
  const wasOurs = kind === 'skill' || (whole ? whole.original === undefined : kind === 'policy');
  return text === '' && wasOurs ? undefined : encodeLike(file, text);
}
