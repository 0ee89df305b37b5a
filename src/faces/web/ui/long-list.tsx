import './long-list.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { moveFocusByArrow } from './arrows.js';

/** Drawn beyond each edge of the screen, so that scrolling and Tab always find the next item. */
const MARGIN_REM = 9;

/** How much more is drawn at a time while scrolling. */
const STEP_REM = 2;

/** A pause this long, in milliseconds, means that the trainer has stopped typing. */
const SETTLING_TIME = 400;

interface LongListProps<Item> {
  label: string;
  items: readonly Item[];
  /** Each item's height and least width, gaps included, in rem. */
  height: number;
  width: number;
  /** `share` is how much of the item, from its top, needs drawing for now: 1 is all of it. */
  children: (item: Item, share: number) => ComponentChildren;
}

/** The lines of the grid that are near the screen. */
interface Frame {
  columns: number;
  first: number;
  /** It may end in part of a line, since a box is half a screen tall. */
  last: number;
}

/**
 * A grid that draws only what is near the screen, and tells screen readers its whole size. Items
 * are keyed by place, so a new filter reuses the elements, and the focus outlives an item.
 */
export function LongList<Item>(props: LongListProps<Item>): JSX.Element {
  const { label, items, height, width, children } = props;
  const list = useRef<HTMLUListElement>(null);
  const [{ columns, first, last }, setFrame] = useState<Frame>({ columns: 1, first: 0, last: 0 });
  // Not state, since it changes with every pixel of scrolling.
  const linesInSight = useRef(0);

  useLayoutEffect(() => {
    const measure = (): void => {
      if (!list.current) return;
      const { inSight, ...next } = frameOf(list.current, width, height);
      linesInSight.current = inSight;
      setFrame((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    };
    measure();
    const resizes = new ResizeObserver(measure);
    resizes.observe(document.body);
    addEventListener('scroll', measure);
    addEventListener('resize', measure);
    return () => {
      resizes.disconnect();
      removeEventListener('scroll', measure);
      removeEventListener('resize', measure);
    };
  }, [width, height]);

  // While a search is being typed, only what is in sight is drawn.
  const end = useSettled(items) ? last : linesInSight.current;
  const shareOf = (index: number): number => Math.min(1, end - Math.floor(index / columns));
  const lines = Math.ceil(items.length / columns);
  const skipped = Math.min(first, lines);
  return (
    <ul
      ref={list}
      class="long-list"
      aria-label={label}
      style={{
        height: `${lines * height}rem`,
        paddingTop: `${skipped * height}rem`,
        gridAutoRows: `${height}rem`,
        gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
      }}
      onKeyDown={moveFocusByArrow}
    >
      {items.slice(skipped * columns, Math.ceil(end) * columns).map((item, at) => (
        <li
          key={skipped * columns + at}
          aria-setsize={items.length}
          aria-posinset={skipped * columns + at + 1}
        >
          {children(item, shareOf(skipped * columns + at))}
        </li>
      ))}
    </ul>
  );
}

/** False from a change in the length until a pause, or until the trainer scrolls. */
function useSettled(items: readonly unknown[]): boolean {
  const { length } = items;
  // A new object for each change, since erasing the search brings an old length back.
  const change = useMemo(() => ({ length }), [length]);
  const [settled, setSettled] = useState(change);
  useEffect(() => {
    const settle = (): void => setSettled(change);
    const timer = setTimeout(settle, SETTLING_TIME);
    addEventListener('scroll', settle);
    return () => {
      clearTimeout(timer);
      removeEventListener('scroll', settle);
    };
    // A key that finds as many items is no pause either.
  }, [change, items]);
  return settled === change;
}

function frameOf(list: HTMLElement, width: number, height: number): Frame & { inSight: number } {
  const page = getComputedStyle(document.documentElement);
  const rem = parseFloat(page.fontSize);
  // What the tab bar covers.
  const covered = parseFloat(getComputedStyle(list).scrollMarginBottom) / rem;
  const box = list.getBoundingClientRect();
  const [top, screen] = [-box.top / rem, innerHeight / rem];
  return {
    columns: Math.max(1, Math.floor(box.width / rem / width)),
    first: Math.max(0, Math.floor((top - MARGIN_REM) / height)),
    // Always one line, so that Tab can enter a list that starts below the screen.
    last: Math.max(1, (Math.ceil((top + screen + MARGIN_REM) / STEP_REM) * STEP_REM) / height),
    inSight: Math.max(1, (top + screen - covered) / height),
  };
}
