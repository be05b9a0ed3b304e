// People using a class server over HTTP.
import type { ClassClient } from '../../src/classroom/client.ts';
import type {
  LearnerHome,
  Overview,
  Submission,
  SubmissionPage,
} from '../../src/classroom/protocol.ts';
import type { Learner } from '../../src/schemas/index.ts';

export type As = (token?: string) => ClassClient;

export interface TestLearner {
  id: string;
  token: string;
  client: ClassClient;
}

export interface TestClass extends Pick<Overview, 'id' | 'code' | 'invitation'> {
  path: string;
  teacher: ClassClient;
  join: (name: string, identity?: Learner) => Promise<TestLearner>;
  submissions: () => Promise<Submission[]>;
}

export async function openClass(as: As, instructorToken: string | undefined): Promise<TestClass> {
  const teacher = as(instructorToken);
  const { id } = await teacher.call<{ id: string }>('POST', '/classes', { name: 'Test class' });
  const path = `/classes/${id}`;
  const { code, invitation } = await teacher.call<Overview>('GET', path);
  return {
    id,
    code,
    invitation,
    path,
    teacher,
    async join(name, identity = { studentId: name }) {
      const { token } = await as().call<{ token: string }>('POST', '/join', {
        code,
        learner: { name, ...identity },
      });
      const client = as(token);
      return { token, client, id: (await client.call<LearnerHome>('GET', '/me')).learner.id };
    },
    async submissions() {
      const all: Submission[] = [];
      let page: SubmissionPage = { submissions: [], next: 0, more: true };
      while (page.more) {
        page = await teacher.call<SubmissionPage>('GET', `${path}/submissions?after=${page.next}`);
        all.push(...page.submissions);
      }
      return all;
    },
  };
}
