import './notices.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { webMessages } from '../../../messages/web.js';
import { IconButton } from '../ui/button.js';
import { Icon } from '../ui/icon.js';
import { memo } from '../ui/memo.js';
import { useLang, useWords } from './context.js';
import type { Notice, Session, SessionState } from './session.js';

const TOAST_TIME = 6000;

/** What stays true until something changes: the save is out of reach, or a new version is here. */
export function Banners({ fault, stalled, update }: SessionState): JSX.Element {
  const [lang, words] = [useLang(), useWords(webMessages)];
  return (
    <>
      {(fault ?? stalled) && (
        <p class="banner problem" role="alert">
          <Icon name="warning" />
          {stalled ? words.stalled : fault?.explain(lang)}
        </p>
      )}
      {update && (
        <p class="banner" role="status">
          {words.updateReady}
          <button class="button" onClick={update}>
            {words.update}
          </button>
        </p>
      )}
    </>
  );
}

/** What the last action did. Good news goes away by itself, and a problem waits to be read. */
export const Toast = memo((props: { notice?: Notice; session: Session }): JSX.Element => {
  const { notice, session } = props;
  const { takeBack, say } = session;
  const [lang, words] = [useLang(), useWords(webMessages)];

  useEffect(() => {
    if (notice?.tone !== 'done') return;
    const timer = setTimeout(say, TOAST_TIME);
    return () => clearTimeout(timer);
  }, [notice, say]);

  return (
    <aside class={`toast ${notice?.tone ?? 'silent'}`} aria-label={words.notices}>
      <p role="status">{notice?.tone === 'done' && notice.words(lang)}</p>
      <p role="alert">{notice?.tone === 'problem' && notice.words(lang)}</p>
      {notice?.undoable && <button onClick={() => takeBack(notice)}>{words.undo}</button>}
      {notice && <IconButton icon="close" label={words.close} onClick={() => say()} />}
    </aside>
  );
});
