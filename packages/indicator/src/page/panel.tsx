import { type MouseEvent, useEffect, useRef } from 'react';
import type { ProjectView, View } from '../wire.ts';
import { FilePath } from './file-path.tsx';
import { Icon, lookOfProject } from './icons.tsx';
import { LiveSection } from './live.tsx';
import { QuotaSection } from './quota.tsx';
import { RunsSection } from './runs.tsx';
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
export function Panel({ sessionId, view: { projects, undoMark }, path, isOffline, onChoose, onClose, t }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>(':checked')?.focus();
  }, []);
  const close = () => dialog.current?.close();
  const project = projects.find((each) => each.path === path) ?? projects[0];
  // It changes whenever there may be a new or changed record, or a new quota reading.
  const revision = [isOffline, undoMark, project?.endedAt, project?.activities.map(({ id }) => id)].join();
  // A run in another project can hold this one's work tree too.
  const mayWait = projects.some(({ activities }) => activities.length > 0);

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
      {projects.length > 1 && <ProjectList {...{ projects, onChoose, t }} chosen={project} />}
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
        {project && (
          <div className="agy-body" key={project.path}>
            <LiveSection {...{ project, t }} />
            <QuotaSection {...{ revision, t }} />
            <RunsSection {...{ sessionId, project, revision, mayWait, t }} />
          </div>
        )}
      </div>
    </dialog>
  );
}

/** Radio buttons, so that the list is one stop for Tab and the arrow keys move in it. */
function ProjectList({
  projects,
  chosen,
  onChoose,
  t,
}: Pick<Props, 'onChoose' | 't'> & Pick<View, 'projects'> & { chosen?: ProjectView }) {
  return (
    <div className="agy-side">
      <h2>{t('panel.title')}</h2>
      <div role="radiogroup" aria-label={t('panel.projects')}>
        {projects.map((project) => (
          <label key={project.path} title={project.shownPath}>
            <input
              type="radio"
              name="agy-project"
              checked={project === chosen}
              onChange={() => onChoose(project.path)}
            />
            <Icon shape={lookOfProject(project)} />
            <span className="agy-line">{project.name}</span>
            {project.state !== 'idle' && <span className="agy-unseen">{t(`state.${lookOfProject(project)}`)}</span>}
          </label>
        ))}
      </div>
    </div>
  );
}
