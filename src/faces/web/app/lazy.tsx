import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { webMessages } from '../../../messages/web.js';
import { Broken } from './broken.js';
import { useWords } from './context.js';
import { loadOtherSubjects } from './first-subjects.js';

/** A component whose code is fetched when it is first drawn. `Waiting` stands in until it comes. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: FunctionComponent<Props> }>,
  Waiting?: FunctionComponent,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;

  return function Lazy(props) {
    const words = useWords(webMessages);
    const [status, setStatus] = useState<'loading' | 'loaded' | 'failed'>('loading');
    // The code may come between this drawing and the effect, which must then draw it again.
    const isWaiting = !Loaded;
    useEffect(() => {
      if (!isWaiting) return;
      Promise.all([load(), loadOtherSubjects()]).then(
        ([module]) => {
          Loaded = module.default;
          setStatus('loaded');
        },
        () => setStatus('failed'),
      );
    }, []);

    if (Loaded) return <Loaded {...props} />;
    if (Waiting) return <Waiting />;
    if (status === 'loading') {
      return (
        <p class="loading" role="status">
          {words.loading}
        </p>
      );
    }
    return <Broken text={words.faults['not-loaded']} />;
  };
}
