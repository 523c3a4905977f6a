/** From settings to the steps that write them, and to those that take them back. Planning writes nothing. */
import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../formats/format.ts';
import { FORMATS } from '../formats/index.ts';
import { type FileReceipt, isUntouched, readReceipt, recordRemoval, recordWrite } from './receipt.ts';
import { byFile, type Edit, isSameSetting, type Plan, type Setting, summaryOf } from './setting.ts';
import {
  backUp,
  encodeLike,
  readUserFile,
  removeEmptyDirs,
  replaceUserFile,
  requireReplaceable,
  requireUnchanged,
  type UserFile,
} from './user-file.ts';

const modeFor = ({ kind }: Setting) => (kind === 'skill' || kind === 'policy' ? 0o644 : 0o600);

export const readSetting = ({ path, format, key }: Setting, text = readUserFile(path).text) =>
  FORMATS[format].read(text, key, path);

const holds = (text: string, setting: Setting) => isDeepStrictEqual(readSetting(setting, text), setting.value);

export function planSettings(plan: Plan, home: string, settings: readonly Setting[]): void {
  for (const [path, wanted] of byFile(settings)) {
    const file = readUserFile(path);
    const earlier = readReceipt(home).files[path];
    const edits = wanted.flatMap(
      (setting) => editToWrite(plan, setting, readSetting(setting, file.text), earlier) ?? [],
    );
    const [first] = edits;
    if (!first) continue;
    const bytes = encodeLike(file, edited(file, edits));
    plan.steps.push({
      summary: describe(path, edits, 'write'),
      apply() {
        requireUnchanged(file);
        // First, so that whatever interrupts the write, an uninstall knows of it.
        recordWrite(home, file, backUp(home, file), edits, bytes);
        replaceUserFile(file, bytes, modeFor(first));
      },
    });
  }
}

/** Another server needs consent, and so does a skill that is not our own earlier one. */
function editToWrite(plan: Plan, setting: Setting, found: unknown, earlier: FileReceipt | undefined): Edit | undefined {
  const { kind, label, value } = setting;
  const recorded = earlier?.settings.find((each) => isSameSetting(each, setting));
  // Codex saves an "always allow" inside our entry, and that is no reason to replace it.
  const extended = recorded && isDeepStrictEqual(recorded.value, value) && includes(found, value);
  if (extended || isDeepStrictEqual(found, value)) {
    if (found !== undefined) plan.notes.push(`Already in place: ${label}`);
    return undefined;
  }
  const ours = recorded && (isOursByName(setting) || isDeepStrictEqual(found, recorded.value));
  if (found !== undefined && kind === 'server') plan.conflicts.push({ setting, found, flag: '--replace' });
  if (found !== undefined && kind === 'skill' && !ours)
    plan.conflicts.push({ setting, found, flag: '--replace-skill' });
  return { ...setting, before: ours ? recorded.before : found };
}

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
    summary: describe(path, edits, 'put back the earlier value of'),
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

/** It carries Gangway's name, so it is ours whatever it holds now. */
const isOursByName = ({ kind, value }: Setting) => kind === 'policy' || (kind === 'server' && value !== undefined);

function describe(path: string, edits: readonly Edit[], verb: string): string {
  return summaryOf(
    path,
    edits.map(({ label, value }) => `${value === undefined ? 'remove' : verb} ${label}`),
  );
}

function includes(whole: unknown, part: unknown): boolean {
  if (!isRecord(whole) || !isRecord(part)) return isDeepStrictEqual(whole, part);
  return Object.entries(part).every(([name, value]) => includes(whole[name], value));
}

function edited(file: UserFile, edits: readonly Edit[]): string {
  requireReplaceable(file);
  const text = edits.reduce(
    (rest, { format, key, value }) => FORMATS[format].write(rest, key, value, file.path),
    file.text,
  );
  // As with a key that the file has twice, of which its program reads the other.
  const missed = edits.find((edit) => !holds(text, edit));
  if (missed)
    throw new Error(
      `${file.path} sets ${missed.key[0]} in a way that setup cannot edit; write it once, and try again.`,
    );
  return text;
}

/** The very bytes that setup found, if nobody else has written since; else the file without our settings. */
function bytesWithout(file: UserFile, edits: readonly Edit[], whole: FileReceipt | undefined): Buffer | undefined {
  const text = edited(file, edits);
  if (whole && isUntouched(whole, file)) {
    if (whole.original === undefined) return undefined;
    const original = readUserFile(whole.original);
    // It can hold an entry of ours that is older than the receipt, as one copied from another machine is.
    if (original.bytes && edits.every((edit) => holds(original.text, edit))) return original.bytes;
  }
  const wasOurs = edits[0]?.kind === 'skill' || (whole && whole.original === undefined);
  return text === '' && wasOurs ? undefined : encodeLike(file, text);
}
