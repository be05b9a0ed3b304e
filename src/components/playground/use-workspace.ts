import { useEffect, useState } from 'preact/hooks';
import { PLAYGROUND } from '../../schemas/index.ts';
import { readPreference, writePreference } from '../site/preferences.ts';
import { progressStore } from '../site/progress-store.ts';
import { useDraft } from '../site/use-progress.ts';
import { messageOf } from '../site/use-async.tsx';
import {
  readPlaygroundHash,
  readSettings,
  writeSettings,
  type Settings,
  type Shared,
} from './share-link.ts';

const SETTINGS_KEY = 'tickwise:playground';
const DEFAULTS = readSettings(new URLSearchParams());

export const SAMPLE = `async function loadUser() {
  console.log('check session');
  await null;
  console.log('read profile');
}

setTimeout(() => console.log('expire cache'), 0);
setImmediate(() => console.log('flush metrics'));
process.nextTick(() => console.log('warm pool'));

loadUser();
console.log('open port');
`;

export interface Workspace {
  /** False until the draft and the link have been read. */
  ready: boolean;
  code: string;
  setCode: (code: string) => void;
  settings: Settings;
  change: (change: Partial<Settings>) => void;
  prediction: string[];
  setPrediction: (lines: string[]) => void;
  /** The link that is being shown in place of the learner's own draft. */
  link: Shared | undefined;
  linkError: string | undefined;
  hasDraft: boolean;
  closeLink: () => void;
}

function storedSettings(): Settings {
  try {
    return readSettings(new URLSearchParams(readPreference(SETTINGS_KEY) ?? ''));
  } catch {
    return DEFAULTS;
  }
}

/** The playground's code and settings. A link is only looked at: the draft stays until it is edited. */
export function useWorkspace(): Workspace {
  const [draft, saveDraft] = useDraft(PLAYGROUND);
  const [own, setOwn] = useState<Settings>();
  const [opened, setOpened] = useState<{ link?: Shared | undefined; error?: string }>({});
  const [linkSettings, setLinkSettings] = useState<Settings>();

  useEffect(() => {
    setOwn(storedSettings());
    const open = (): void => {
      try {
        const link = readPlaygroundHash(location.hash);
        // Other fragments, such as the skip link's, leave things as they are.
        if (!link) return;
        setOpened({ link });
        setLinkSettings(link.settings);
      } catch (error) {
        setOpened({ error: messageOf(error) });
      }
    };
    open();
    addEventListener('hashchange', open);
    return () => {
      removeEventListener('hashchange', open);
    };
  }, []);

  const { link } = opened;
  const settings = (link && linkSettings) ?? own ?? DEFAULTS;
  const keepSettings = (next: Settings): void => {
    setOwn(next);
    writePreference(SETTINGS_KEY, writeSettings(next).toString());
  };
  const closeLink = (): void => {
    setOpened({});
    history.replaceState(null, '', location.pathname + location.search);
  };

  return {
    ready: own !== undefined,
    code: link?.code ?? draft.code ?? SAMPLE,
    setCode(code) {
      if (!link) {
        saveDraft({ code });
      } else if (code !== link.code) {
        progressStore().replaceCode(PLAYGROUND, code);
        keepSettings(settings);
        closeLink();
      }
    },
    settings,
    change(change) {
      (link ? setLinkSettings : keepSettings)({ ...settings, ...change });
    },
    prediction: draft.lines ?? [],
    setPrediction(lines) {
      saveDraft({ lines });
    },
    link,
    linkError: opened.error,
    hasDraft: draft.code !== undefined,
    closeLink,
  };
}
