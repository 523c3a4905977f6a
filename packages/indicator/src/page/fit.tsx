import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';

interface Props {
  /** Looks of the same thing, the widest first. They are laid out unseen, to learn their widths. */
  readonly samples: readonly ReactNode[];
  /** Draws the first look that fits. If none does, the last one goes below the title's row. */
  readonly children: (index: number) => ReactNode;
}

/** Takes only the room in DSH's header that its title and its own buttons leave. */
export function Fit({ samples, children }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const [index, setIndex] = useState(0);

  function choose(): void {
    if (!root.current) return;
    const room = roomFor(root.current);
    const widths = [...root.current.querySelectorAll<HTMLElement>('.agy-samples > *')].map((each) => each.offsetWidth);
    setIndex(widths.findIndex((width) => width <= room));
  }

  useLayoutEffect(choose);
  useLayoutEffect(() => {
    const title = root.current && titleBeside(root.current);
    const observer = new ResizeObserver(choose);
    for (const each of title ? [title, ...title.children] : []) observer.observe(each);
    return () => observer.disconnect();
  }, []);

  return (
    <div className="agy-fit" ref={root} data-below={index < 0}>
      {children(index < 0 ? samples.length - 1 : Math.min(index, samples.length - 1))}
      <div className="agy-samples" aria-hidden="true">
        {samples.map((sample, key) => (
          <div key={key}>{sample}</div>
        ))}
      </div>
    </div>
  );
}

/** The part of the header that gives way when we grow. It is found by its layout, since its class is generated. */
function titleBeside(element: Element): Element | undefined {
  const parent = element.parentElement;
  if (!parent || element.matches('header')) return undefined;
  const grows = (each: Element) => each !== element && Number(getComputedStyle(each).flexGrow) > 0;
  return [...parent.children].find(grows) ?? titleBeside(parent);
}

/** What the title leaves empty while we take no room at all. */
function roomFor(root: HTMLElement): number {
  const title = titleBeside(root);
  if (!title) return innerWidth / 4;
  root.style.position = 'absolute';
  const end = Math.max(...[...title.children].map((child) => child.getBoundingClientRect().right));
  const room = title.getBoundingClientRect().right - end;
  root.style.position = '';
  return room - (Number.parseFloat(getComputedStyle(title).columnGap) || 0);
}
