/** Decides whether, and in which mode, agy may run. It is asked before every step, since all of that can change. */
import { type ReadyAgy, readyAgy, type Services } from '@dsh-gangway/agy-access';
import { dirsOf, type Mode } from '@dsh-gangway/history';
import { findProjectCode } from '@dsh-gangway/reader';
import type { Config } from '@dsh-gangway/store';
import type { Caller } from '../contract/backend.ts';
import { refusal } from '../contract/refusals.ts';
import { askToTrust, canBeLifted, editBar, isTrusted, permissionFor } from '../permission.ts';
import type { ProcessSettings, Task } from '../request/task.ts';

/** What stays settled for the rest of a run. */
export interface Consent {
  readonly mode: Mode;
  /** A person agreed to the edits for this run. */
  readonly agreed: boolean;
}

export interface Authorization extends Consent {
  readonly ready: ReadyAgy;
  readonly warnings: readonly string[];
}

type Request = ProcessSettings & Partial<Pick<Task, 'check' | 'earlierDirs' | 'files'>>;

/**
 * Gives a function that judges by how things are now, and throws a refusal. Until it has succeeded once, it asks a
 * person for what is missing, but not before a refusal that no answer would lift.
 */
export function authorizer(services: Services, request: Request, caller: Caller, given?: Consent) {
  let consent = given;
  return async (signal?: AbortSignal): Promise<Authorization> => {
    if (!consent && caller.ask) {
      const { mode, bar } = await decideMode(services, request, caller, { canAsk: true });
      await readyAgy(services, caller, signal);
      const agreed = mode === 'accept-edits' && bar !== undefined;
      if (agreed) await askToTrust(services, caller, bar, signal);
      consent = { mode, agreed };
    }
    const { mode, bar } = await decideMode(services, request, caller, { settled: consent?.mode });
    if (mode === 'accept-edits' && bar && !consent?.agreed) throw bar;
    const ready = await readyAgy(services);
    consent ??= { mode, agreed: false };
    const wasDemoted = request.mode === 'auto' && mode === 'plan' && bar;
    return {
      ...consent,
      ready,
      warnings: wasDemoted ? [`agy ran read-only and could change nothing. ${bar.message}`] : [],
    };
  };
}

/** Settles `auto`, and refuses what the session forbids outright. */
async function decideMode(
  services: Services,
  request: Request,
  caller: Caller,
  { canAsk, settled }: { canAsk?: boolean; settled?: Mode },
) {
  const dirs = dirsOf(request);
  const permission = await permissionFor(caller, [...dirs, ...(request.earlierDirs ?? [])], request.files);
  const config = await services.config();
  const bar = editBar(permission, config, dirs);
  const asked = settled ?? (request.check === undefined ? request.mode : 'accept-edits');
  const canEdit = !bar || (canAsk && canBeLifted(bar));
  const mode: Mode = asked === 'auto' ? (canEdit ? 'accept-edits' : 'plan') : asked;

  if (mode === 'plan') await refuseProjectCode(config, dirs);
  else if (bar && !canBeLifted(bar)) throw bar;
  else if (request.strayCwd) throw refusal('stray-directory', { dir: request.cwd });
  return { mode, bar };
}

async function refuseProjectCode(config: Config, dirs: readonly string[]): Promise<void> {
  for (const dir of dirs.filter((each) => !isTrusted(config, each))) {
    const file = await findProjectCode(dir);
    if (file) throw refusal('project-code', { file, dir });
  }
}
