import type { JSX } from 'preact';

export function Privacy({ level: Heading }: { level: 'h2' | 'h3' }): JSX.Element {
  return (
    <div class="class-privacy stack">
      <Heading class="eyebrow">What your instructor and their assistants will see</Heading>
      <ul>
        <li>Your name, and your email or student id.</li>
        <li>
          Every answer that you check, earlier ones included: its lines or code, its time, and any
          hints or solution that you had opened.
        </li>
      </ul>
      <p class="muted">
        They are not shown your drafts, which the server keeps for your other devices, or how you
        voted in a live round. The playground stays in this browser. Other learners see none of your
        work, and your instructor can delete it all.
      </p>
    </div>
  );
}
