import { liveValue, type Translate, theme } from '@dsh-gangway/dsh-compat/browser';
import { type Fault, type LinkState, type Report, ROUTE, type SyncProgress } from '../report.ts';
import type { TextKey } from './texts.ts';

type T = Translate<TextKey>;

interface RowProps {
  readonly value?: string;
  readonly color?: string;
  readonly notes?: readonly (string | false | undefined)[];
}

const FAULT_KINDS: Readonly<Record<string, TextKey>> = {
  PROTOCOL_VERSION_MISMATCH: 'faultVersion',
  PERSISTENCE_ERROR: 'faultStorage',
  INTERNAL_ERROR: 'faultOther',
  DSH_SERVICE_UNAVAILABLE: 'faultOther',
  REQUEST_TIMEOUT: 'faultOther',
};

const COLORS: Readonly<Record<LinkState, string>> = {
  attached: theme.green,
  waiting: theme.textTertiary,
  unanswered: theme.amber,
  standby: theme.amber,
  officialHere: theme.amber,
  officialElsewhere: theme.amber,
  unusableFile: theme.red,
  rejected: theme.red,
  failed: theme.red,
};

const useReport = liveValue<Report>(ROUTE, 'status');

export function SettingsPage({ t }: { readonly t: T }) {
  const { value, error } = useReport();
  const report = error ? undefined : value;
  const unknown = error ? { value: t('unreachable'), notes: [t('unreachableNote'), error] } : { value: t('starting') };
  return (
    <section className="gw-anywhere">
      <h2>{t('title')}</h2>
      <p>{t('intro')}</p>
      <Row title={t('connector')} {...(report ? connectorRow(report, t) : unknown)} />
      {report && (
        <>
          <Row title={t('synced')} {...syncRow(report.sync, t)} />
          <Row title={t('fault')} {...faultRow(report.fault, t)} />
          <Row title={t('file')} notes={[report.connectorFile]} />
        </>
      )}
    </section>
  );
}

function connectorRow({ state, pid = 0, sync }: Report, t: T): RowProps {
  const note = state === 'attached' && !sync ? t('notSubscribed') : t(`${state}Note`, { pid });
  return { value: t(state), color: COLORS[state], notes: [note] };
}

function syncRow(sync: SyncProgress | undefined, t: T): RowProps {
  if (!sync) return { value: t('nothing'), notes: [t('syncedNote')] };
  const total = sync.sessions === 1 ? 'oneSession' : 'sessions';
  return {
    value: t(sync.isComplete ? total : 'syncing', { count: sync.sessions }),
    notes: [
      t(sync.isOffline ? 'offline' : 'syncedNote'),
      sync.unreadable > 0 && t('unreadable', { count: sync.unreadable }),
      sync.refused > 0 && t('refused', { count: sync.refused }),
    ],
  };
}

function faultRow(fault: Fault | undefined, t: T): RowProps {
  if (!fault) return { value: t('noFault') };
  const time = new Date(fault.time).toLocaleString(t('locale'), { dateStyle: 'medium', timeStyle: 'short' });
  return { value: time, notes: [t(FAULT_KINDS[fault.code] ?? 'faultRequest'), fault.message, fault.cause] };
}

function Row({ title, value, color, notes = [] }: RowProps & { readonly title: string }) {
  return (
    <div className="gw-anywhere-row" role="group" aria-label={title}>
      <div>
        <h3>{title}</h3>
        {notes.map(
          (note, index) =>
            note && (
              <p key={index} className="gw-anywhere-note">
                {note}
              </p>
            ),
        )}
      </div>
      {value && (
        <span className="gw-anywhere-value" role="status">
          {color && <span className="gw-anywhere-dot" style={{ background: color }} aria-hidden />}
          {value}
        </span>
      )}
    </div>
  );
}
