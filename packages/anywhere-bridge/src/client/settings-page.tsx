import { liveValue, type Translate, theme } from '@dsh-gangway/dsh-compat/browser';
import { type Fault, type Report, ROUTE, type SyncProgress } from '../report.ts';
import type { TextKey } from './texts.ts';

type T = Translate<TextKey>;

interface RowProps {
  readonly value?: string;
  readonly color?: string;
  readonly notes?: readonly (string | false | undefined)[];
}

const FAULT_KINDS: Readonly<Record<string, TextKey>> = {
  NOT_INITIALIZED: 'faultLogin',
  PROTOCOL_VERSION_MISMATCH: 'faultLogin',
  PERSISTENCE_ERROR: 'faultStorage',
  INTERNAL_ERROR: 'faultOther',
  DSH_SERVICE_UNAVAILABLE: 'faultOther',
  REQUEST_TIMEOUT: 'faultOther',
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
      {report?.hasNewerConnector && report.connectors === 0 && (
        <div className="gw-anywhere-card" role="alert">
          <h3>
            <Dot color={theme.amber} />
            {t('newer')}
          </h3>
          <p className="gw-anywhere-note">{t('newerNote')}</p>
        </div>
      )}
      <Row title={t('connector')} {...(report ? connectorRow(report, t) : unknown)} />
      {report && (
        <>
          <Row title={t('synced')} {...syncRow(report.sync, t)} />
          <Row title={t('fault')} {...faultRow(report.fault, t)} />
          <Row title={t('endpoint')} notes={[report.endpointFile]} />
        </>
      )}
    </section>
  );
}

function connectorRow(report: Report, t: T): RowProps {
  const count = report.connectors;
  if (count > 0) {
    return {
      value: t(count === 1 ? 'attached' : 'attachedMany', { count }),
      color: theme.green,
      notes: [t('attachedNote')],
    };
  }
  switch (report.role) {
    case 'starting':
      return { value: t('starting') };
    case 'serving':
      return { value: t('waiting'), color: theme.textTertiary, notes: [t('waitingNote')] };
    case 'standby':
      return { value: t('standby'), color: theme.amber, notes: [t('standbyNote', { pid: report.ownerPid })] };
    case 'failed':
      return { value: t('failed'), color: theme.red, notes: [t('failedNote')] };
  }
}

function syncRow(sync: SyncProgress | undefined, t: T): RowProps {
  if (!sync) return { value: t('nothing'), notes: [t('syncedNote')] };
  const total = sync.sessions === 1 ? 'oneSession' : 'sessions';
  return {
    value: t(sync.isComplete ? total : 'syncing', { count: sync.sessions }),
    notes: [t('syncedNote'), sync.unreadable > 0 && t('unreadable', { count: sync.unreadable })],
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
          {color && <Dot color={color} />}
          {value}
        </span>
      )}
    </div>
  );
}

function Dot({ color }: { readonly color: string }) {
  return <span className="gw-anywhere-dot" style={{ background: color }} aria-hidden />;
}
