import type { ProjectView } from '../wire.ts';
import { Icon, lookOfProject } from './icons.tsx';
import { shortNames } from './short-names.ts';
import type { T } from './text/words.ts';

interface Props {
  readonly projects: readonly ProjectView[];
  /** Those that have held work. */
  readonly held: readonly ProjectView[];
  readonly chosen?: ProjectView;
  readonly onChoose: (path: string) => void;
  readonly t: T;
}

const NAME_LENGTH = 32;

/** Radio buttons, so that the list is one stop for Tab and the arrow keys move in it. */
export function ProjectList({ projects, held, chosen, onChoose, t }: Props) {
  const names = shortNames(
    projects.map(({ name }) => name),
    NAME_LENGTH,
  );
  return (
    <div className="agy-side">
      <h2>{t('panel.title')}</h2>
      <div role="radiogroup" aria-label={t('panel.projects')}>
        {projects.map((project, index) => (
          <label key={project.path} title={project.shownPath}>
            <input
              type="radio"
              name="agy-project"
              checked={project === chosen}
              onChange={() => onChoose(project.path)}
            />
            <Icon shape={lookOfProject(project)} />
            <span className="agy-grow">{names[index]}</span>
            {project.state !== 'idle' && <span className="agy-unseen">{t(`state.${lookOfProject(project)}`)}</span>}
            {held.some(({ path }) => path === project.path) && (
              <span className="agy-tag agy-held">{t('runs.held')}</span>
            )}
          </label>
        ))}
      </div>
    </div>
  );
}
