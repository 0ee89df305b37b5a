// The web app's entry: it picks where the save lives, and draws the app on it.
import './styles/index.css';
import { render } from 'preact';
import type { SaveStorage } from '../../app/storage.js';
import { App } from './app/app.js';
import { ignoreDoubleTaps } from './app/double-tap.js';
import { workOffline } from './app/offline.js';
import { answerTapsAtOnce } from './app/quick-tap.js';
import { Session } from './app/session.js';
import { browserStorage } from '../../storage/indexeddb/storage.js';
import { pageCaller } from '../../storage/http/token.js';

function start(storage: SaveStorage): void {
  const session = new Session(storage);
  ignoreDoubleTaps();
  answerTapsAtOnce();
  render(<App session={session} />, document.body);
  if (storage.kind === 'browser') workOffline(session);
}

if (document.documentElement.dataset.backend === 'server') {
  const caller = pageCaller();
  // Not `await`: that file imports from this one, so each would wait for the other.
  void import('../../storage/http/storage.js').then(({ serverStorage }) => {
    start(serverStorage(caller));
  });
} else {
  start(browserStorage());
}
