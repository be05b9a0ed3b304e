import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readPreference, writePreference } from '../../site/preferences.ts';
import { siteUrl } from '../../site/site-url.ts';
import { ConnectionBadge } from '../connection-badge.tsx';
import { StaffGate } from '../staff/staff-gate.tsx';
import type { Teaching } from '../staff/staff-keys.ts';
import { useClass, type Syllabus } from '../staff/use-class.ts';
import { Waiting } from '../staff/waiting.tsx';
import { Lobby } from './lobby.tsx';
import './presenter.css';
import { RoundView } from './round-view.tsx';

const SCALE_KEY = 'tickwise:presenter-scale';

export function PresentPage({ syllabus }: { syllabus: Syllabus }): JSX.Element {
  return (
    <StaffGate title="Presenter view">
      {(taught) => <Presenter taught={taught} syllabus={syllabus} />}
    </StaffGate>
  );
}

/** For a projector. Nothing on it names a learner. */
function Presenter({
  taught,
  syllabus,
}: {
  taught: Teaching['classes'][number];
  syllabus: Syllabus;
}): JSX.Element {
  const [desk, connection] = useClass(taught, 'round', syllabus);
  const [scale, setScale] = useState(() => Number(readPreference(SCALE_KEY)) || 1);
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--presenter-scale', String(scale));
    writePreference(SCALE_KEY, String(scale));
  }, [scale]);
  if (!desk?.complete || connection === 'signed-out')
    return <Waiting name={taught.name} connection={connection} />;

  const { overview, round } = desk;
  const resize = (by: number): void => setScale(Math.min(2, Math.max(0.6, scale + by)));
  return (
    <div class="presenter">
      <header class="class-bar presenter-bar">
        <p class="row">
          <a href={siteUrl(`/class/teach/?class=${overview.id}`)}>{overview.name}</a>
          <ConnectionBadge connection={connection} />
        </p>
        <div class="row">
          {round && overview.open && (
            <p translate={false}>
              {overview.siteUrl.replace(/^https?:\/\//, '')}class/ ·{' '}
              <strong class="class-code">{overview.code}</strong>
            </p>
          )}
          <div>
            <button type="button" class="button quiet small" onClick={() => resize(-0.1)}>
              Smaller
            </button>
            <button type="button" class="button quiet small" onClick={() => resize(0.1)}>
              Larger
            </button>
          </div>
        </div>
      </header>
      {round ? <RoundView key={round.id} desk={desk} round={round} /> : <Lobby desk={desk} />}
    </div>
  );
}
