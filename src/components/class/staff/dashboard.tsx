import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rollCall } from '../../../classroom/people.ts';
import { siteUrl } from '../../site/site-url.ts';
import { counted } from '../../site/wording.ts';
import { ConnectionBadge } from '../connection-badge.tsx';
import { Assigning } from './assigning.tsx';
import { Grades } from './grades.tsx';
import { Grid } from './grid.tsx';
import { Mistakes } from './mistakes.tsx';
import { People } from './people.tsx';
import { Settings } from './settings.tsx';
import { StaffGate } from './staff-gate.tsx';
import type { Teaching } from './staff-keys.ts';
import './staff.css';
import { useClass, type Syllabus } from './use-class.ts';
import { Waiting } from './waiting.tsx';

const VIEWS = {
  Progress: Grid,
  Mistakes,
  Learners: People,
  Assignments: Assigning,
  Grades,
  Settings,
};
type View = keyof typeof VIEWS;
const NAMES = Object.keys(VIEWS) as View[];

export function TeachPage({ syllabus }: { syllabus: Syllabus }): JSX.Element {
  return (
    <StaffGate title="Your classes">
      {(taught) => <Dashboard taught={taught} syllabus={syllabus} />}
    </StaffGate>
  );
}

function Dashboard({
  taught,
  syllabus,
}: {
  taught: Teaching['classes'][number];
  syllabus: Syllabus;
}): JSX.Element {
  const [desk, connection] = useClass(taught, 'work', syllabus);
  const [view, setView] = useState(
    () => NAMES.find((name) => `#${name.toLowerCase()}` === location.hash) ?? 'Progress',
  );
  const roll = useMemo(
    () => rollCall(desk?.overview.learners ?? [], desk?.roster ?? null),
    [desk?.overview.learners, desk?.roster],
  );
  if (!desk || connection === 'signed-out')
    return <Waiting name={taught.name} connection={connection} />;

  const { overview, pulse } = desk;
  const Shown = VIEWS[view];
  const show = (name: View): void => {
    history.replaceState(null, '', `#${name.toLowerCase()}`);
    setView(name);
  };
  return (
    <div class="stack dashboard-page">
      <header class="class-bar">
        <div class="stack class-heading">
          <a class="small" href={siteUrl('/class/teach/')}>
            Your classes
          </a>
          <h1>{overview.name}</h1>
          <p class="row">
            <ConnectionBadge connection={connection} />
            <span class="muted">
              {counted(overview.learners.length, 'learner')}, {pulse?.online ?? 0} online
            </span>
          </p>
        </div>
        <div class="row dashboard-actions">
          <p>
            <span class="eyebrow">{overview.open ? 'Class code' : 'Closed to joining'}</span>{' '}
            <strong class="class-code" translate={false}>
              {overview.code}
            </strong>
          </p>
          <a
            class="button primary"
            href={siteUrl(`/class/present/?class=${overview.id}`)}
            target="_blank"
          >
            Open the presenter view
          </a>
        </div>
      </header>
      <nav class="dashboard-views" aria-label="Views of the class">
        {NAMES.map((name) => (
          <button type="button" aria-current={name === view} onClick={() => show(name)}>
            {name}
          </button>
        ))}
      </nav>
      <Shown desk={desk} roll={roll} />
    </div>
  );
}
