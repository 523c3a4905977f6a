import { formatAgo } from '@dsh-gangway/page-kit';
import type { ProjectView, View } from '../wire.ts';
import { Icon, lookOfProject } from './icons.tsx';
import { type T, wordFor } from './text/words.ts';
import { TipButton } from './tip-button.tsx';

const MOST_LIGHTS = 3;
const URGENCY: readonly ProjectView['state'][] = ['fallback', 'failed', 'running', 'queued', 'ok', 'idle'];

interface Props {
  readonly view: View;
  readonly onOpen: (path: string) => void;
  readonly t: T;
}

export function Lights({ view, onOpen, t }: Props) {
  const lights = lightsOf(view);
  const rank = ({ isOwn, state }: ProjectView) => URGENCY.indexOf(state) + (isOwn ? 0 : URGENCY.length);
  const folded = lights.length > MOST_LIGHTS ? lights.toSorted((a, b) => rank(a) - rank(b)).slice(MOST_LIGHTS - 1) : [];
  const [firstFolded] = folded;
  // Without it, a run could be reviewed and undone only in the seconds before its light goes out.
  const past = lights.length === 0 ? view.projects.find(({ endedAt }) => endedAt) : undefined;
  return (
    <div className="agy-lights" aria-live="polite">
      {lights
        .filter((project) => !folded.includes(project))
        .map((project) => (
          <Light key={project.path} {...{ project, onOpen, t }} isAlone={lights.length === 1} />
        ))}
      {firstFolded && (
        <TipButton
          className="agy-chip"
          aria-label={t('light.more', { count: folded.length })}
          onClick={() => onOpen(firstFolded.path)}
          tip={() => folded.slice(0, 10).map((project) => `${project.name} · ${t(`state.${lookOfProject(project)}`)}`)}
        >
          <Icon shape={lookOfProject(firstFolded)} />+{folded.length}
        </TipButton>
      )}
      {past && (
        <TipButton
          className="agy-round"
          aria-label={t('light.history')}
          onClick={() => onOpen(past.path)}
          tip={() => [t('light.history')]}
        >
          <Icon shape="history" />
        </TipButton>
      )}
    </div>
  );
}

function lightsOf({ projects, isAgyFirst }: View): ProjectView[] {
  const lit = projects.filter(({ state }) => state !== 'idle');
  const ready = isAgyFirst && !lit.some(({ isOwn }) => isOwn) ? projects.slice(0, 1) : [];
  return [...ready, ...lit];
}

function Light({ project, isAlone, onOpen, t }: Omit<Props, 'view'> & { project: ProjectView; isAlone: boolean }) {
  const { path, name, shownPath, state, running, current, lastStatus, endedAt, isOwn } = project;
  const look = lookOfProject(project);
  const word = t(`state.${look}`);
  const tip = () => [
    shownPath,
    current ? t('tip.now', { step: wordFor(t, 'step', current) }) : word,
    ...(lastStatus && endedAt
      ? [t('tip.last', { status: wordFor(t, 'status', lastStatus), ago: formatAgo(t, endedAt, Date.now()) })]
      : []),
  ];
  return (
    <TipButton className="agy-chip" data-state={state} onClick={() => onOpen(path)} tip={tip}>
      <Icon shape={look} />
      <b>AGY</b> <span className={isAlone && isOwn ? 'agy-unseen' : 'agy-chip-name'}>{name}</span>{' '}
      <span className={isAlone ? 'agy-chip-state' : 'agy-unseen'}>{word}</span>{' '}
      {running > 0 && <span className="agy-count">{running}</span>}
    </TipButton>
  );
}
