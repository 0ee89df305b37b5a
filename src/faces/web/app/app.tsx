import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { dex } from '../../../data/lazy.js';
import { dexOf } from '../../../engine/context.js';
import { langOfLocale } from '../../../messages/lang.js';
import { webMessages } from '../../../messages/web.js';
import { useLagging } from '../ui/later.js';
import { SpriteProvider } from '../ui/sprite.js';
import { AppContext, LangContext, NoticeContext, SyncContext, type AppState } from './context.js';
import { MovingIn } from './moving-in.js';
import { Banners, Toast } from './notices.js';
import { Recovery } from './recovery.js';
import type { Session } from './session.js';
import { Shell } from './shell.js';

/** The whole page: the screens once the save has been read, or why it cannot be. */
export function App({ session }: { session: Session }): JSX.Element {
  const [{ snapshot, fault, stalled, notice, update, sync }, setState] = useState(session.state);
  useLayoutEffect(() => session.subscribe(setState), [session]);

  const lang = snapshot?.save.settings.lang ?? langOfLocale(navigator.language);
  useLayoutEffect(() => {
    document.documentElement.lang = webMessages[lang].locale;
  }, [lang]);

  const told = useLagging(notice);
  const reachable = fault === undefined && !stalled;
  const app = useMemo((): AppState | undefined => {
    if (!snapshot) return undefined;
    const { kind, send, say, takeBack, backups, backUp, restore, latest, startSync } = session;
    const actions = { kind, send, say, takeBack, backups, backUp, restore, latest, startSync };
    return { ...snapshot, ...actions, reachable, dex: dexOf(snapshot.save, dex) };
  }, [snapshot, reachable, session]);

  // The same element each time, so that a notice alone draws no screen again.
  const shell = useMemo(
    () => (
      <Shell>
        <Banners fault={fault} stalled={stalled} update={update} />
        <MovingIn />
      </Shell>
    ),
    [fault, stalled, update],
  );

  return (
    <LangContext value={lang}>
      {app && !fault?.loss ? (
        <AppContext value={app}>
          <NoticeContext value={notice}>
            <SyncContext value={sync}>
              <SpriteProvider>{shell}</SpriteProvider>
            </SyncContext>
            <Toast notice={told} session={session} />
          </NoticeContext>
        </AppContext>
      ) : (
        fault && <Recovery fault={fault} session={session} />
      )}
    </LangContext>
  );
}
