import type { JSX } from 'preact';
import { invitationLink } from '../../../classroom/links.ts';
import type { Overview } from '../../../classroom/protocol.ts';
import { ShareLink } from '../share-link.tsx';

/** Says so when the server's address is one that no other device can use. */
export function LoopbackWarning({ siteUrl }: Pick<Overview, 'siteUrl'>): JSX.Element | null {
  if (!/^http:\/\/(127\.[\d.]+|localhost|\[::1\])[:/]/.test(siteUrl)) return null;
  return (
    <p class="notice warning">
      Only this machine can reach that address. For a room, restart the server with{' '}
      <code>--host 0.0.0.0</code>.
    </p>
  );
}

export function Invitation({ overview }: { overview: Overview }): JSX.Element {
  return (
    <>
      <ShareLink
        label="The class’s link"
        url={invitationLink(overview.siteUrl, overview.invitation)}
        note={`Or learners go to ${overview.siteUrl}class/ and type ${overview.code}.`}
      />
      <LoopbackWarning siteUrl={overview.siteUrl} />
    </>
  );
}
