/** What the header's buttons say, for each amount of room. */
import { wordStatus, wordStep } from '@dsh-gangway/dsh-binding/words';
import { formatAgo, wordBlock } from '@dsh-gangway/page-kit';
import type { ReactNode } from 'react';
import type { ProjectView, View } from '../wire.ts';
import { Icon, type Look, lookOfProject } from './icons.tsx';
import { shortNames } from './short-names.ts';
import { readerFor, type T } from './text/words.ts';

interface Light extends ProjectView {
  readonly look: Look;
}

/** `lights` stand alone, and the rest fold into one. A `wide` light also names its agent and, if alone, its state. */
interface Layout {
  readonly lights: number;
  readonly nameLength: number;
  readonly isWide?: boolean;
}

interface Chip {
  readonly key: string;
  /** The project that it opens. */
  readonly path: string;
  readonly face: ReactNode;
  /** All that the face may leave out. */
  readonly label: string;
  readonly tip: () => string[];
}

const LAYOUTS: readonly Layout[] = [
  { lights: 3, nameLength: 24, isWide: true },
  { lights: 3, nameLength: 12, isWide: true },
  { lights: 3, nameLength: 12 },
  { lights: 2, nameLength: 12 },
  { lights: 1, nameLength: 12 },
  { lights: 0, nameLength: 0 },
];
const URGENCY: readonly ProjectView['state'][] = ['fallback', 'failed', 'running', 'queued', 'ok', 'idle'];

/** The same lights as sets of buttons, the widest set first. */
export function chipChoices(view: View, t: T): Chip[][] {
  const lights = lightsOf(view);
  return lights.length > 0 ? LAYOUTS.map((layout) => chipsOf(lights, layout, view, t)) : [historyChips(view, t)];
}

/** Without it, a run could be reviewed and undone only in the seconds before its light goes out. */
function historyChips({ projects }: View, t: T): Chip[] {
  const past = projects.find(({ endedAt }) => endedAt);
  const label = t('light.history');
  return past ? [{ key: 'history', path: past.path, face: <Icon shape="history" />, label, tip: () => [label] }] : [];
}

function lightsOf({ projects, isAgyFirst, block }: View): Light[] {
  const lit = projects.filter(({ state }) => state !== 'idle');
  const ready = isAgyFirst && !lit.some(({ isOwn }) => isOwn) ? projects.slice(0, 1) : [];
  return [
    ...ready.map((project) => ({ ...project, look: block ? ('blocked' as const) : lookOfProject(project) })),
    ...lit.map((project) => ({ ...project, look: lookOfProject(project) })),
  ];
}

function chipsOf(lights: readonly Light[], layout: Layout, view: View, t: T): Chip[] {
  const rank = ({ isOwn, state }: Light) =>
    URGENCY.indexOf(state) + (isOwn || layout.lights === 0 ? 0 : URGENCY.length);
  const isAlone = lights.length === 1;
  const folded = isAlone ? [] : lights.toSorted((a, b) => rank(a) - rank(b)).slice(layout.lights);
  const names = shortNames(
    lights.map(({ name }) => name),
    layout.nameLength || 1,
  );
  const chips = lights.map((light, index) => {
    const name = layout.nameLength === 0 || (isAlone && light.isOwn) ? undefined : names[index];
    return lightChip(light, { name, isWide: layout.isWide, isAlone }, view, t);
  });
  const own = chips.filter((_, index) => !folded.includes(lights[index] as Light));
  const [first] = folded;
  if (!first) return own;
  const face = (
    <>
      <Icon shape={first.look} />
      <span>{own.length > 0 ? `+${folded.length}` : folded.length}</span>
    </>
  );
  const label = t(own.length > 0 ? 'light.more' : 'light.all', { count: folded.length });
  const tip = () => folded.slice(0, 10).map(({ name, look }) => `${name} · ${t(`state.${look}`)}`);
  return [...own, { key: 'folded', path: first.path, face, label, tip }];
}

function lightChip(
  light: Light,
  shown: { name?: string; isWide?: boolean; isAlone: boolean },
  { block }: View,
  t: T,
): Chip {
  const { path, shownPath, look, running, current, lastStatus, endedAt } = light;
  const agent = (light.agent ?? 'agy').toUpperCase();
  const word = t(`state.${look}`);
  const reader = readerFor(t);
  const now = () => {
    if (current) return t('tip.now', { step: wordStep(reader, current) });
    return look === 'blocked' && block ? wordBlock(t, block, Date.now()) : word;
  };
  const last = (status: string, at: string) =>
    t('tip.last', { status: wordStatus(reader, status), ago: formatAgo(t, at, Date.now()) });
  const face = (
    <>
      <Icon shape={look} />
      {shown.isWide && <b>{agent}</b>}
      {shown.name && <span className="agy-chip-name">{shown.name}</span>}
      {shown.isWide && shown.isAlone && <span className="agy-chip-state">{word}</span>}
      {running > (shown.isWide ? 0 : 1) && <span className="agy-count">{running}</span>}
    </>
  );
  const label = [agent, light.name, word, running || ''].join(' ').trim();
  return {
    key: path,
    path,
    face,
    label,
    tip: () => [shownPath, now(), ...(lastStatus && endedAt ? [last(lastStatus, endedAt)] : [])],
  };
}
