/** Decides whether, and how, agy may run. It is asked again after every wait, since all of it can change. */

import type { Launch } from '@dsh-gangway/agy-runner';
import { resolveModel } from '@dsh-gangway/quota-client';
import { findProjectCode, readerLaunch } from '@dsh-gangway/reader';
import type { Config } from '@dsh-gangway/store';
import { lastModels } from '../agy/catalog.ts';
import { type ReadyAgy, readyAgy } from '../agy/ready.ts';
import type { Caller } from '../contract/backend.ts';
import type { Mode } from '../contract/results.ts';
import { dirsOf } from '../history/review.ts';
import { askToTrust, editRight, editsForbidden, isTrusted, permissionFor, untrustedMessage } from '../permission.ts';
import { Refusal } from '../refusal.ts';
import type { Services } from '../services.ts';
import { hasRefusedReader } from './read-only.ts';
import type { Settings } from './task.ts';

/** What stays settled for the rest of a run. */
export interface Consent {
  readonly mode: Mode;
  /** A person agreed to the edits for this run. */
  readonly agreed: boolean;
}

export interface Admission extends Consent {
  readonly ready: ReadyAgy;
  readonly launch: Launch;
  readonly warnings: readonly string[];
}

interface Request extends Settings {
  readonly check?: string;
  readonly earlierDirs?: readonly string[];
}

/** Asks a person for what is missing, if there is one, but not before a refusal that no answer would lift. */
export async function admit(
  services: Services,
  request: Request,
  caller: Caller,
  signal: AbortSignal,
): Promise<Admission> {
  if (!caller.ask) return confirm(services, request, caller);
  const { mode, right, workspace } = await judge(services, request, caller, { canAsk: true });
  await readyAgy(services, caller, signal);
  const agreed = mode === 'accept-edits' && right === 'untrusted';
  if (agreed) await askToTrust(services, caller, workspace, signal);
  return confirm(services, request, caller, { mode, agreed });
}

/** Judges by how things are now, and asks nobody. Throws a refusal. */
export async function confirm(
  services: Services,
  request: Request,
  caller: Caller,
  consent?: Consent,
): Promise<Admission> {
  const { mode, right, workspace } = await judge(services, request, caller, { settled: consent?.mode });
  const agreed = consent?.agreed ?? false;
  if (mode === 'accept-edits' && right === 'untrusted' && !agreed)
    throw new Refusal('NOT_PERMITTED', untrustedMessage(workspace));
  const ready = await readyAgy(services);
  const reason = right === 'untrusted' ? untrustedMessage(workspace) : 'This session is read-only or planning.';
  const warnings =
    request.mode === 'auto' && mode === 'plan' ? [`agy ran read-only and could change nothing. ${reason}`] : [];
  return { mode, agreed, ready, launch: launchFor(services, ready, request, mode), warnings };
}

/** Settles `auto`, and refuses what the session forbids outright. */
async function judge(
  services: Services,
  request: Request,
  caller: Caller,
  { canAsk, settled }: { canAsk?: boolean; settled?: Mode },
) {
  const dirs = dirsOf(request);
  const permission = await permissionFor(caller, [...dirs, ...(request.earlierDirs ?? [])]);
  const config = await services.config();
  const right = editRight(permission, config, dirs);
  const asked = settled ?? (request.check === undefined ? request.mode : 'accept-edits');
  const canEdit = right === 'granted' || (right === 'untrusted' && canAsk);
  const mode: Mode = asked === 'auto' ? (canEdit ? 'accept-edits' : 'plan') : asked;

  if (mode === 'plan') await refuseProjectCode(config, dirs);
  else if (right === 'forbidden')
    throw editsForbidden(request.check === undefined ? 'An editing run' : 'An editing run with a check');
  else if (request.strayCwd)
    throw new Refusal(
      'BAD_ARGS',
      `An editing run would default to ${request.cwd}; give the project's full path as cwd.`,
    );
  return { mode, right, workspace: permission.workspace ?? request.cwd };
}

async function refuseProjectCode(config: Config, dirs: readonly string[]): Promise<void> {
  for (const dir of dirs.filter((each) => !isTrusted(config, each))) {
    const file = await findProjectCode(dir);
    if (file) {
      throw new Refusal(
        'NOT_PERMITTED',
        `${file} could override the rules that keep a plan run read-only; read it, then add ${dir} to trustedWorkspaces.`,
      );
    }
  }
}

function launchFor(services: Services, { agy, env, config }: ReadyAgy, settings: Settings, mode: Mode): Launch {
  const { cwd, addDirs, schema } = settings;
  const known = (settings.effort ?? config.effort) === undefined ? [] : lastModels(services)?.models;
  // A conversation keeps its first agent, and one in mode auto may be allowed to edit later.
  const withAgent = settings.mode === 'plan' && !hasRefusedReader(services.home, agy);
  return {
    agy,
    env,
    cwd,
    addDirs,
    schema,
    sandbox: config.sandbox,
    ...resolveModel(settings, config, known),
    access: 'edit',
    ...(mode === 'plan' &&
      readerLaunch({ agy, env, dirs: dirsOf(settings), structured: schema !== undefined, withAgent })),
  };
}
