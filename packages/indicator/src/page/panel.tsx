import { type MouseEvent, useEffect, useRef, useState } from 'react';
import type { ProjectView, View } from '../wire.ts';
import { FilePath } from './file-path.tsx';
import { useReply } from './host.ts';
import { Icon } from './icons.tsx';
import { useKeptFocus } from './kept-focus.ts';
import { LiveSection } from './live.tsx';
import { ProjectList } from './project-list.tsx';
import { QuotaSection } from './quota.tsx';
import { RunsSection } from './runs.tsx';
import { ScopeContext } from './scope.ts';
import type { T } from './text/words.ts';

interface Props {
  readonly sessionId: string;
  readonly view: View;
  readonly path: string;
  readonly isOffline: boolean;
  readonly onChoose: (path: string) => void;
  readonly onClose: () => void;
  readonly t: T;
}

/** A native modal dialog: the browser keeps the focus inside, and closes it on Esc. */
export function Panel({ sessionId, view, path, isOffline, onChoose, onClose, t }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useKeptFocus(dialog);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(':checked')?.focus();
  }, []);
  const close = () => dialog.current?.close();

  const endings = view.projects.map(({ endedAt }) => endedAt);
  const { reply: held = [] } = useReply('held', { sessionId }, `${view.historyMark} ${endings.join()}`);
  // A project that is listed only for its held work stays while it is open, also once that work is applied.
  const open = useRef<ProjectView>(undefined);
  const known = [...view.projects, ...held, ...(open.current?.path === path ? [open.current] : [])];
  const projects = known.filter((each, index) => known.findIndex((first) => first.path === each.path) === index);
  const project = projects.find((each) => each.path === path) ?? projects[0];
  open.current = project;

  function closeOnBackdrop(event: MouseEvent): void {
    if (event.target !== event.currentTarget) return;
    // Or the press would take the focus from the light that it returns to.
    event.preventDefault();
    close();
  }

  return (
    <dialog
      ref={dialog}
      className="agy-panel"
      aria-label={t('panel.title')}
      onClose={onClose}
      onMouseDown={closeOnBackdrop}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {projects.length > 1 && <ProjectList {...{ projects, held, onChoose, t }} chosen={project} />}
      <div className="agy-main">
        <header>
          <div>
            <h2 className="agy-line">{project?.name}</h2>
            <FilePath path={project?.shownPath ?? ''} />
          </div>
          <button type="button" className="agy-round" aria-label={t('panel.close')} onClick={close}>
            <Icon shape="close" />
          </button>
        </header>
        {isOffline && (
          <p className="agy-notice" role="alert">
            {t('panel.offline')}
          </p>
        )}
        {project && <Body key={project.path} {...{ sessionId, view, project, isOffline, t }} />}
      </div>
    </dialog>
  );
}

function Body({
  sessionId,
  view,
  project,
  isOffline,
  t,
}: Pick<Props, 'sessionId' | 'view' | 'isOffline' | 't'> & { project: ProjectView }) {
  const { historyMark, projects } = view;
  const { path, endedAt, activities, bar } = project;
  const [refreshes, setRefreshes] = useState(0);
  // It changes whenever there may be a new or changed record, or a new quota reading.
  const revision = [isOffline, historyMark, endedAt, activities.map(({ id }) => id)].join();
  const { reply: runs, error } = useReply('runs', { sessionId, project: path }, `${revision} ${refreshes}`);
  // A part that has ended stays with its call until that has ended too.
  const isInLiveCall = ({ partOf }: { partOf?: string }) => activities.some(({ id }) => id === partOf);
  const scope = {
    sessionId,
    project,
    historyMark,
    // A run in another project can hold this one's work tree too.
    mayWait: projects.some((each) => each.activities.length > 0),
    refresh: () => setRefreshes((count) => count + 1),
  };
  const hasButtons = activities.length > 0 || runs?.some(({ changed }) => changed);
  return (
    <ScopeContext.Provider value={scope}>
      <div className="agy-body">
        {bar && hasButtons && <p className="agy-dim">{t(`bar.${bar}`)}</p>}
        <LiveSection endedParts={runs?.filter(isInLiveCall) ?? []} t={t} />
        <QuotaSection {...{ revision, t }} />
        <RunsSection runs={runs?.filter((run) => !isInLiveCall(run))} {...{ error, t }} />
      </div>
    </ScopeContext.Provider>
  );
}
