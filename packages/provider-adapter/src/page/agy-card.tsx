/** Which agy is in use and how it signs in, with the two things that a person can do about it. */
import { Button, useAction } from '@dsh-gangway/page-kit';
import { useEffect } from 'react';
import type { Overview, Replies, Verification } from '../settings/wire.ts';
import type { Draft } from './draft.ts';
import { callHost } from './host.ts';
import { wordFieldProblem } from './problems.ts';
import type { T } from './text/en.ts';

interface Props {
  readonly overview: Overview;
  readonly draft: Draft;
  readonly reload: () => Promise<void>;
  readonly t: T;
}

const WORDED_FAILURES = ['auth', 'region', 'account', 'network'] as const;

export function AgyCard({ overview, draft, reload, t }: Props) {
  const { agy, agyProblem, signIn, config, incompleteSignIns } = overview;
  const terminal = useAction<Replies['signIn']>();
  const check = useAction<Verification>();
  const hasSignIn = signIn !== undefined && !incompleteSignIns.includes(signIn);
  const state = agyProblem ? 'unavailable' : !agy?.version ? 'unrecognized' : hasSignIn ? 'setUp' : 'needsSignIn';
  const errors = [agyProblem && wordFieldProblem(t, 'agyPath', agyProblem), terminal.error, check.error];
  // A verdict holds only for the sign-in and the program that it was reached with.
  useEffect(check.reset, [draft.edits.signIn, draft.edits.agyPath, config?.signIn, config?.agyPath]);

  function openTerminal(): void {
    check.reset();
    terminal.start(() => callHost('signIn'));
  }

  function verify(): void {
    terminal.reset();
    check.start(async (signal) => {
      const verification = await callHost('verify', draft.edits);
      if (verification.problems && !signal.aborted) draft.showProblems(verification.problems);
      await reload();
      return verification;
    });
  }

  return (
    <section className="gwp-card" aria-label="agy">
      <div className="gwp-head">
        <h3>
          agy {agy?.version}
          <span className="gwp-badge" data-state={state}>
            {t(`state.${state}`)}
          </span>
        </h3>
        <Button disabled={!agy || terminal.busy} onClick={openTerminal}>
          {t('signIn.open')}
        </Button>
        <Button disabled={check.busy} onClick={verify} title={t('verify.hint')}>
          {t(check.busy ? 'verify.busy' : 'verify')}
        </Button>
      </div>
      {agy && (
        <dl>
          <dt>{t('program')}</dt>
          <dd>
            <code>{agy.path}</code>
          </dd>
          <dt>{t('signIn')}</dt>
          <dd>{t(signIn ? `signIn.${signIn}` : 'signIn.unchosen')}</dd>
        </dl>
      )}
      <div role="status" className="gwp-news">
        {check.result && <Verdict verification={check.result} t={t} />}
        {terminal.result && <p>{t(terminal.result.opened ? 'signIn.opened' : 'signIn.notOpened')}</p>}
        {terminal.result && agy && <Command command={agy.command} t={t} />}
        {[...new Set(errors)].filter(Boolean).map((error) => (
          <p key={error} className="gwp-error">
            {error}
          </p>
        ))}
      </div>
    </section>
  );
}

/** Green only for a saved sign-in that has been proved. */
function Verdict({ verification: { listed, failure }, t }: { readonly verification: Verification; readonly t: T }) {
  if (failure) {
    const cause = WORDED_FAILURES.find((kind) => kind === failure.kind) ?? (listed ? 'noQuota' : 'noModels');
    return (
      <>
        <p className="gwp-error">{t(`verify.${cause}`)}</p>
        <p className="gwp-hint">{failure.message}</p>
      </>
    );
  }
  if (!listed) return <p className="gwp-error">{t('verify.refused')}</p>;
  const { count, provesSignIn, isSaved } = listed;
  return (
    <>
      <p className={provesSignIn && isSaved ? 'gwp-success' : undefined}>
        {t(provesSignIn ? 'verify.signedIn' : 'verify.unproved', { count })}
      </p>
      {!isSaved && <p className="gwp-warning">{t('verify.unsaved')}</p>}
    </>
  );
}

function Command({ command, t }: { readonly command: string; readonly t: T }) {
  const copy = useAction<boolean>();
  async function write(): Promise<boolean> {
    await navigator.clipboard.writeText(command);
    return true;
  }
  return (
    <div className="gwp-command">
      <code>{command}</code>
      <Button onClick={() => copy.start(write)}>
        {t(copy.result ? 'copied' : copy.error ? 'copy.failed' : 'copy')}
      </Button>
    </div>
  );
}
