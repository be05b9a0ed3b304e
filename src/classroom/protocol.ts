// What the class server and its pages say to each other. Types and constants only.
import type { Assignment, Count } from '../gradebook/outline.ts';
import type { Attempt, Draft, Learner } from '../schemas/index.ts';
import type { Orders, Program } from '../trace/index.ts';

export const API_PATH = '/api/class';
export const SERVICE = 'tickwise-class';

export const CLASS_LIMITS = {
  learners: 5_000,
  /** All of one learner's answers and drafts. */
  bytesPerLearner: 20_000_000,
  recordsPerRequest: 100,
  /** Work, rosters and questions. */
  largeBodyBytes: 4_000_000,
  bodyBytes: 64_000,
} as const;

/** A stream that has been silent for twice this long is dead. */
export const HEARTBEAT_MS = 15_000;

export interface Member extends Learner {
  id: string;
  name: string;
  joinedAt: number;
}

export interface ClassSummary {
  id: string;
  name: string;
  learners: number;
}

export interface StaffHome {
  role: 'instructor' | 'assistant';
  classes: ClassSummary[];
}

export interface ClassSettings {
  name: string;
  /** Whether anyone new may join. */
  open: boolean;
  count: Count;
  assignments: Assignment[];
}

export interface Overview extends ClassSettings {
  id: string;
  role: StaffHome['role'];
  code: string;
  /** Stands for the code in links and QR codes. It is too long to guess, so it is never throttled. */
  invitation: string;
  /** Where learners reach the course, ending in a slash. */
  siteUrl: string;
  learners: Member[];
  assistants: { id: string; name: string }[];
}

/** `pending` is a generated puzzle that the server has yet to make again and grade. */
export type Grader = 'server' | 'browser' | 'pending';

export interface Submission {
  learner: string;
  gradedBy: Grader;
  receivedAt: number;
  attempt: Attempt;
}

/** A page of a class's answers, without their code. One that is regraded appears again. */
export interface SubmissionPage {
  submissions: Submission[];
  next: number;
  more: boolean;
}

/** What the server holds of one learner's work. */
export interface Manifest {
  attempts: string[];
  /** Each draft's id and time. */
  drafts: [string, number][];
}

export interface Records {
  attempts: Attempt[];
  drafts: Draft[];
}

export interface Receipt {
  /** Why each record that was not stored was refused. The rest are stored. */
  refused: string[];
}

export const STAGES = ['vote', 'discuss', 'revote', 'reveal', 'ended'] as const;
export type Stage = (typeof STAGES)[number];
export type Ballot = 1 | 2;

export function ballotOf(stage: Stage): Ballot | undefined {
  return ({ vote: 1, revote: 2 } as Partial<Record<Stage, Ballot>>)[stage];
}

/** What the room sees while it votes. */
export interface Asked {
  title: string;
  /** Plain text, with code between backticks. */
  prompt: string;
  /** `facts` are the module system, the Node and the environment. */
  listings: { name: string; code: string; facts?: string | undefined }[];
  choices: string[];
}

export interface Question extends Asked {
  orders: Orders;
  /** What the timeline shows: a program, or the id of a fix. */
  subject: Program | string;
  /** A prediction's id. */
  exercise?: string;
}

/** One answer that was given, with how many gave it in each ballot. It names nobody. */
export interface Tally {
  lines: string[];
  right: boolean;
  votes: [number, number];
}

export interface LearnerRound extends Asked {
  id: string;
  stage: Stage;
  /** From the reveal on. */
  result?: { orders: Orders; right: [number, number]; votes: [number, number] };
}

/** What every learner of a class is sent, on connecting and on each change. */
export interface Room {
  name: string;
  count: Count;
  assignments: Assignment[];
  round: LearnerRound | null;
}

export interface CastVote {
  round: string;
  ballot: Ballot;
  lines: string[];
}

export interface LearnerHome {
  learner: Member;
  room: Room;
  /** Their own votes in the present round. */
  votes: CastVote[];
}

export interface StaffRound {
  id: string;
  stage: Stage;
  question: Question;
  /** Withheld until the reveal, since this goes on a projector. */
  tallies?: Tally[];
}

/** What staff are sent on each change. They fetch whatever it shows to be out of date. */
export interface Pulse {
  /** Changes when answers already fetched may have moved or gone. */
  epoch: string;
  /** Counts changes to the overview. */
  revision: number;
  /** Counts changes to the roster. */
  roster: number;
  /** Counts arrivals of work. */
  work: number;
  online: number;
  round: { id: string; stage: Stage; votes: [number, number] } | null;
}
