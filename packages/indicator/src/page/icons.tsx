import type { ProjectView } from '../wire.ts';

export type Look = ProjectView['state'] | 'stopped' | 'blocked' | 'partial';

const RING = 'M8 3.5a4.5 4.5 0 1 0 0 9a4.5 4.5 0 1 0 0-9';

/** Each state has a shape of its own, so that colour is never the only sign. */
const SHAPES = {
  idle: RING,
  running: RING,
  queued: 'M4.5 2.5h7L8 8l3.5 5.5h-7L8 8z',
  ok: 'M3 8.5l3.3 3.3L13 4.8',
  failed: 'M4 4l8 8M12 4l-8 8',
  stopped: 'M4 4h8v8H4z',
  fallback: 'M6 2.5L2.8 5.7 6 9M3 5.7h6.3a3.8 3.8 0 0 1 0 7.6H7',
  blocked: 'M5.5 3.5v9M10.5 3.5v9',
  partial: 'M8 3v6.5M8 12.7v.3',
  close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
  chevron: 'M6 4l4 4-4 4',
  history: 'M2.5 8a5.5 5.5 0 1 0 1.7-4L2.5 5.7M2.5 2.5v3.2h3.2M8 5.2V8l2 1.3',
};

export function Icon({ shape }: { readonly shape: keyof typeof SHAPES }) {
  return (
    <svg className="agy-icon" data-shape={shape} viewBox="0 0 16 16" aria-hidden="true">
      <path d={SHAPES[shape]} />
    </svg>
  );
}

export function lookOfProject({ state, lastStatus }: ProjectView): Look {
  return state === 'failed' ? lookOfStatus(lastStatus ?? '') : state;
}

export function lookOfStatus(status: string): Look {
  const looks: Record<string, Look> = {
    SUCCESS: 'ok',
    CANCELLED: 'stopped',
    FALLBACK_TO_DSH: 'fallback',
    QUOTA_BLOCKED: 'blocked',
    PARTIAL: 'partial',
  };
  return looks[status] ?? 'failed';
}
