// Every page of a learner who has joined a class loads this.
import { ballotOf } from '../../classroom/protocol.ts';
import { siteUrl } from '../site/site-url.ts';
import { classSession } from './learner/session.ts';

const session = classSession();

// Plain HTTP has no service worker to keep the course. A failure here is told at Check.
const exercises = [...document.querySelectorAll('.exercise[id]')].map(({ id }) => id);
if (!isSecureContext && exercises.length > 0) {
  const prepare = (): void =>
    void import('./prepare-exercises.ts')
      .then(({ prepareExercises }) => prepareExercises(exercises))
      .catch(() => undefined);
  if (scrollY > 0) prepare();
  else addEventListener('scroll', prepare, { once: true });
}

// The class's own pages say all this themselves.
if (!location.href.startsWith(siteUrl('/class/'))) {
  const link = Object.assign(document.createElement('a'), {
    href: siteUrl('/class/'),
    className: 'button primary no-print',
  });
  link.style.cssText =
    'position: fixed; right: 1rem; bottom: 1rem; z-index: 24; max-width: calc(100% - 2rem)';
  const region = Object.assign(document.createElement('aside'), {
    ariaLabel: 'Class',
    ariaLive: 'polite',
  });
  document.body.append(region);

  session.subscribe(() => {
    const { connection, round, votes, refusals } = session.state;
    const open = connection === 'live' && round && ballotOf(round.stage);
    const unvoted = open && !votes.some((vote) => vote.round === round.id && vote.ballot === open);
    const stalled = connection === 'signed-out' || refusals.length > 0;
    const text = unvoted
      ? 'Your class is voting: join in'
      : stalled
        ? 'Your work is not reaching your class'
        : '';
    if (text === link.textContent) return;
    link.textContent = text;
    region.replaceChildren(...(text ? [link] : []));
  });
}
