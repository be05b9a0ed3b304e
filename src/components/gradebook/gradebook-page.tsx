import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { makeGradebook, rosterOf, type Work } from '../../gradebook/gradebook.ts';
import type { Outline, Plan } from '../../gradebook/outline.ts';
import { readWork } from '../../gradebook/read-work.ts';
import type { Roster } from '../../gradebook/roster.ts';
import { checkProgressFileSize } from '../../progress/file.ts';
import '../class/class.css';
import { counted } from '../site/wording.ts';
import { FileDrop } from './file-drop.tsx';
import { GradebookView } from './gradebook-view.tsx';
import { AssignmentList, CountChoice } from './plan-editor.tsx';
import { RosterInput } from './roster-input.tsx';

export function GradebookPage({ outline }: { outline: Outline }): JSX.Element {
  const [roster, setRoster] = useState<Roster | null>(null);
  const [files, setFiles] = useState<ReadonlyMap<string, Work>>(new Map());
  const [problems, setProblems] = useState<string[]>([]);
  const [plan, setPlan] = useState<Plan>({ count: 'completion', assignments: [] });

  async function add(chosen: File[]): Promise<void> {
    const read: [string, Work][] = [];
    const failed: string[] = [];
    for (const file of chosen) {
      try {
        checkProgressFileSize(file.size, file.name);
        const work = readWork(new Uint8Array(await file.arrayBuffer()), file.name);
        // Two learners' files may share a name, but a file dropped twice is one file.
        read.push([
          JSON.stringify([file.name, work.learner, work.attempts.length, work.attempts.at(-1)?.id]),
          work,
        ]);
      } catch (error) {
        const { message } = error as Error;
        failed.push(
          error instanceof DOMException
            ? `${file.name} cannot be read. If it is a folder, drop the files in it.`
            : message,
        );
      }
    }
    setFiles((earlier) => new Map([...earlier, ...read]));
    setProblems((earlier) => [...new Set([...earlier, ...failed])]);
  }

  const gradebook = useMemo(() => {
    const works = [...files.values()];
    return roster || works.length > 0
      ? makeGradebook(roster ?? rosterOf(works), works, outline, plan)
      : undefined;
  }, [roster, files, plan, outline]);

  return (
    <div class="stack class-sections">
      <div class="class-columns">
        <section class="stack">
          <h2>1. The roster</h2>
          <RosterInput roster={roster} onChange={setRoster} />
        </section>
        <section class="stack">
          <h2>2. Learners’ files</h2>
          <FileDrop
            label="Choose progress files"
            hint="Or drop them here. Each learner exports one from the Progress page, with their name and email or student id."
            multiple
            onFiles={(chosen) => void add(chosen)}
          />
          {problems.map((problem) => (
            <p class="notice wrong" role="alert">
              {problem}
            </p>
          ))}
          <div class="row">
            <span role="status">{files.size > 0 && `${counted(files.size, 'file')} read.`}</span>
            {files.size + problems.length > 0 && (
              <button
                type="button"
                class="button quiet small"
                onClick={() => {
                  setFiles(new Map());
                  setProblems([]);
                }}
              >
                Remove the files
              </button>
            )}
          </div>
        </section>
      </div>
      <section class="stack">
        <h2>3. What counts</h2>
        <CountChoice count={plan.count} onChange={(count) => setPlan({ ...plan, count })} />
        <details class="class-narrow">
          <summary>
            Chapters and due dates:{' '}
            {plan.assignments.length === 0
              ? 'the whole course'
              : `${plan.assignments.length} chosen`}
          </summary>
          <AssignmentList
            outline={outline}
            assignments={plan.assignments}
            onChange={(assignments) => setPlan({ ...plan, assignments })}
          />
        </details>
      </section>
      <section class="stack">
        <h2>4. The grades</h2>
        {gradebook ? (
          <GradebookView gradebook={gradebook} fileName="tickwise" />
        ) : (
          <p class="muted">They appear here once there is a roster or a progress file.</p>
        )}
      </section>
    </div>
  );
}
