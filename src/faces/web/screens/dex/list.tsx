import './list.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { terms } from '../../../../messages/terms.js';
import { webDexMessages } from '../../../../messages/web-dex.js';
import type { Row } from '../../../../view/rows.js';
import { shownForm, shownFormName, shownLabel } from '../../../../view/species-rows.js';
import { wordNumber } from '../../../../view/words.js';
import { href } from '../../app/address.js';
import { useLang, useWords } from '../../app/context.js';
import { Icon } from '../../ui/icon.js';
import { LongList } from '../../ui/long-list.js';
import { MarkButton } from '../../ui/mark-button.js';
import { MARK_KINDS, type Marking } from '../../ui/marking.js';
import { memo } from '../../ui/memo.js';
import { LateSprite } from '../../ui/sprite.js';
import { stickerClass } from '../../ui/sticker.js';
import { tint, TypeBadges } from '../../ui/types.js';

/** Entries with a button for each mark. */
export function List({ rows, marking }: { rows: Row[]; marking: Marking }): JSX.Element {
  const words = useWords(webDexMessages);
  // Decided on arriving, so that the first mark does not move the list under the trainer's thumb.
  const [isNew] = useState(() => !rows.some(({ seen }) => seen));
  return (
    <>
      {isNew && <p class="hint">{words.firstMark}</p>}
      <LongList label={words.list} items={rows} height={4.75} width={23}>
        {(row) => <Entry row={row} marking={marking} />}
      </LongList>
    </>
  );
}

const Entry = memo(({ row, marking }: { row: Row; marking: Marking }): JSX.Element => {
  const { entry, shiny, done, note } = row;
  const lang = useLang();
  const form = shownForm(row);
  const formName = shownFormName(row, lang);
  const name = shownLabel(row, lang);
  const { marks } = useWords(terms);
  return (
    <div class="entry">
      <a href={href('dex', form.id)}>
        <span class={stickerClass(row, done)} style={done ? tint(form.types) : undefined}>
          <LateSprite form={form} shiny={shiny} />
        </span>
        <span class="entry-text">
          <small>
            {/* `#` is always the national number, and a dex's own goes before it. */}
            {entry !== form.number && `${entry} · `}
            {wordNumber(form.number)}{' '}
            {note && (
              <span role="img" aria-label={`${marks.note}: ${note}`} title={note}>
                <Icon name="pencil" /> {note}
              </span>
            )}
          </small>
          <b>{form.name}</b>{' '}
          {formName === null ? <TypeBadges types={form.types} /> : <i>{formName}</i>}
        </span>
      </a>
      {MARK_KINDS.map((kind) => (
        <MarkButton key={kind} entry={row} name={name} kind={kind} marking={marking} />
      ))}
    </div>
  );
});
