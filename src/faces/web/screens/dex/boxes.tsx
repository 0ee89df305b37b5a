import './boxes.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Lang } from '../../../../messages/lang.js';
import { terms } from '../../../../messages/terms.js';
import { webDexMessages } from '../../../../messages/web-dex.js';
import { BOX, gapsIn, type Place } from '../../../../view/boxes.js';
import { tally } from '../../../../view/progress.js';
import type { Row } from '../../../../view/row.js';
import { shownForm, shownFormName, shownLabel } from '../../../../view/species-rows.js';
import { wordMarks } from '../../../../view/words.js';
import { href } from '../../app/address.js';
import { useLang, useWords } from '../../app/context.js';
import { Choice } from '../../ui/choice.js';
import { Icon } from '../../ui/icon.js';
import { LongList } from '../../ui/long-list.js';
import { MARK_KINDS, type Marking, type MarkKind } from '../../ui/marking.js';
import { memo } from '../../ui/memo.js';
import { LateSprite } from '../../ui/sprite.js';
import { stickerClass } from '../../ui/sticker.js';
import { tint } from '../../ui/types.js';
import type { ChangeQuery } from './query.js';

/** A longer word needs smaller letters on a phone. */
const LETTERS_IN_A_SLOT = 9;

/** A box's measures in rem, as boxes.css draws it: the whole, its title, and a line of slots. */
const HEIGHT = { box: 25, title: 3.125, line: 4.2 };

interface Tapping {
  tap: MarkKind | 'card';
  marking: Marking;
}

/** Chooses what a tap on a slot does. */
export const TapChoice = memo((props: Tapping & { change: ChangeQuery }): JSX.Element => {
  const words = useWords(webDexMessages);
  const marks = MARK_KINDS.map((value) => ({ value, label: props.marking.labels[value] }));
  return (
    <Choice<Tapping['tap']>
      label={words.tapMarks}
      labelled
      value={props.tap}
      options={[...marks.reverse(), { value: 'card', label: words.openCard }]}
      onChange={(tap) => props.change({ tap })}
    />
  );
});

/** The boxes that hold any of the `shown` rows. Each row keeps its slot, whatever is filtered out. */
export function Boxes(props: Tapping & { rows: Row[]; shown: Row[] }): JSX.Element {
  const { rows, shown, ...tapping } = props;
  const words = useWords(webDexMessages);
  const allByBox = useMemo(() => byBox(rows), [rows]);
  const shownByBox = shown === rows ? allByBox : byBox(shown);
  const numbers = [...shownByBox.keys()].sort((a, b) => a - b);
  return (
    <LongList label={words.boxes} items={numbers} height={HEIGHT.box} width={24}>
      {(box, share) => {
        const all = allByBox.get(box) ?? [];
        const gaps = all.length < BOX.slots ? gapsIn(rows).filter((gap) => gap.box === box) : [];
        return (
          <Box
            box={box}
            share={share}
            all={all}
            rows={shownByBox.get(box) ?? []}
            gaps={gaps}
            {...tapping}
          />
        );
      }}
    </LongList>
  );
}

function byBox(rows: Row[]): Map<number, Row[]> {
  const boxes = new Map<number, Row[]>();
  for (const row of rows) {
    const box = boxes.get(row.box);
    if (box) box.push(row);
    else boxes.set(row.box, [row]);
  }
  return boxes;
}

interface BoxProps extends Tapping {
  box: number;
  /** How much of it, from its top, needs drawing. */
  share: number;
  /** All that it holds, and those of them that the filters leave. */
  all: Row[];
  rows: Row[];
  gaps: Place[];
}

const Box = memo((props: BoxProps): JSX.Element => {
  const { box, share, all, rows, gaps, tap, marking } = props;
  const [words, { agenda, progress }] = [useWords(webDexMessages), useWords(terms)];
  const { done, total } = tally(all);
  const lastLine = Math.ceil((share * HEIGHT.box - HEIGHT.title) / HEIGHT.line);
  const drawn = rows.filter(({ row }) => row <= lastLine);
  const action = tap !== 'card' && rows.every((row) => row[tap]) ? words.unmarkAll : words.markAll;
  return (
    <div class="box">
      <div class="line">
        <h2>{agenda.box(box)}</h2>
        <span class={done === total ? 'tag gold' : 'tag'}>{progress.of(done, total)}</span>
        {tap !== 'card' && (
          <button
            aria-label={`${action}: ${agenda.box(box)}`}
            onClick={() => marking.toggle(rows, tap)}
          >
            {action}
          </button>
        )}
      </div>
      <div class="slots">
        {drawn.map((row) => (
          <Slot key={`${row.row} ${row.column}`} row={row} tap={tap} marking={marking} />
        ))}
        {gaps.map(({ row, column }) => (
          <span
            key={`gap ${row} ${column}`}
            class="gap"
            style={{ gridArea: `${row} / ${column}` }}
          />
        ))}
      </div>
    </div>
  );
});

const Slot = memo(({ row, tap, marking }: Tapping & { row: Row }): JSX.Element => {
  const { entry, seen, ordinary, shiny, done, note } = row;
  const lang = useLang();
  const form = shownForm(row);
  const name = slotName(row, lang);
  const label = shownLabel(row, lang);
  // Voice control goes by the words on show, so they come first.
  const spoken = name.includes(form.name) ? name : `${name}, ${form.name}`;
  const { marks } = useWords(terms);
  const noted = note ? `. ${marks.note}: ${note}` : '';
  const shared = {
    class: `slot ${stickerClass(row, done)}`,
    style: { ...(done && tint(form.types)), gridArea: `${row.row} / ${row.column}` },
    title: label + noted,
    'aria-label': `${entry} ${spoken}: ${wordMarks(row, lang)}${noted}`,
    children: (
      <>
        <LateSprite form={form} shiny={shiny} />
        <span class="slot-number">{entry}</span> <span class={nameClass(name)}>{name}</span>
        {seen && <Icon name={ordinary ? 'ordinary' : shiny ? 'shiny' : 'seen'} />}
        {ordinary && shiny && <Icon name="shiny" />}
        {note && (
          <span class="noted">
            <Icon name="pencil" />
          </span>
        )}
      </>
    ),
  };
  return tap === 'card' ? (
    <a href={href('dex', form.id)} {...shared} />
  ) : (
    <button
      data-quick
      aria-pressed={row[tap]}
      aria-busy={marking.isPending(row, tap)}
      onClick={() => marking.toggle([row], tap)}
      {...shared}
    />
  );
});

/** The species over its form. A form of several words needs all the room for itself. */
function slotName(row: Row, lang: Lang): string {
  const { name } = row.form;
  const form = shownFormName(row, lang);
  if (form === null) return name;
  return form.includes(' ') ? form : `${name} ${form}`;
}

function nameClass(name: string): string {
  const words = name.split(' ');
  const tall = words.length > 1 ? 'tall' : '';
  const wide = words.some((word) => word.length > LETTERS_IN_A_SLOT) ? 'wide' : '';
  return `slot-name ${tall} ${wide}`;
}
