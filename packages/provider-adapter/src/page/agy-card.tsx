/** Which agy is in use and how it signs in, with the two things that a person can do about it. */
import { Button, useAction } from '@dsh-gangway/page-kit';
import type { Overview, Replies } from '../settings/wire.ts';
import { ask } from './host.ts';
import type { T } from './text/en.ts';

interface Props {
  readonly overview: Overview;
  readonly reload: () => Promise<void>;
  readonly t: T;
}

export function AgyCard({ overview: { agy, signIn, problem }, reload, t }: Props) {
  const terminal = useAction<Replies['signIn']>();
  const check = useAction<Replies['verify']>();
  const refusal = signIn?.allowed === false ? signIn : undefined;
  const errors = [problem, terminal.error, check.error, check.result?.quotaProblem];

  function openTerminal(): void {
    check.reset();
    terminal.start(() => ask('signIn'));
  }

  function verify(): void {
    terminal.reset();
    check.start(() => ask('verify').finally(() => void reload()));
  }

  return (
    <section className="gwp-card" aria-label="agy">
      <div className="gwp-head">
        <h3>
          agy {agy?.version}
          <span className="gwp-badge" data-state={problem ? 'bad' : refusal ? 'warn' : 'good'}>
            {t(problem ? 'state.unavailable' : refusal ? 'state.needsSignIn' : 'state.setUp')}
          </span>
        </h3>
        <Button disabled={!agy || terminal.busy} onClick={openTerminal}>
          {t('signIn.open')}
        </Button>
        <Button disabled={!agy || check.busy} onClick={verify} title={t('verify.hint')}>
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
          <dd>
            {signIn?.allowed
              ? t(`signIn.${signIn.signIn}`)
              : refusal?.reason === 'incomplete'
                ? refusal.message
                : t('signIn.unchosen')}
          </dd>
        </dl>
      )}
      <div role="status" className="gwp-news">
        {check.result && <p className="gwp-success">{t('verify.done', { count: check.result.models })}</p>}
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
