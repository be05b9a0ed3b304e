import type {
  ChapterFrontMatter,
  ExampleFile,
  ExerciseSummary,
  Fix,
  FixFile,
  PredictFile,
  Recording,
  ReferenceFrontMatter,
  Settings,
} from '../schemas/index.ts';
import type { Program } from '../trace/index.ts';

// Every `path` and `folder` here is absolute.

/** A chapter or a reference page. */
export interface Page {
  slug: string;
  path: string;
}

export interface Chapter extends Page, ChapterFrontMatter {
  /** Its place in this course, from 1. */
  number: number;
  /** Ids, predictions first. */
  exercises: string[];
}

/** A program whose real output is kept beside it. */
export interface Recordable {
  /** The entry file. */
  path: string;
  program: Program;
  recordingPath: string;
  /** Null until `tickwise record` has run. */
  recording: Recording | null;
}

export interface Example extends Recordable {
  /** `<page slug>/<name>`. */
  id: string;
  /** The slug of its chapter or reference page. */
  page: string;
  settings: ExampleFile;
  name: string;
}

interface Source extends ExerciseSummary {
  folder: string;
  /** The program or the starter. */
  path: string;
  prompt: string;
  explanation: string;
}

export interface PredictSource extends Source, Recordable {
  kind: 'predict';
  settings: PredictFile;
  asksGuaranteed: boolean;
}

/** A file in `solutions/` or `wrong/`. */
export interface Variant {
  name: string;
  path: string;
  code: string;
}

export interface FixSource extends Source, Fix {
  kind: 'fix';
  settings: FixFile;
  shown: string[];
  solutions: Variant[];
  wrong: Variant[];
}

/** An exercise as it is on disk. */
export type ExerciseSource = PredictSource | FixSource;

/** Everything is in course order, with what is hidden left out. */
export interface Course {
  folders: string[];
  settings: Settings;
  /** The slugs and ids left out. A page that is still shown may embed or link to one. */
  hidden: string[];
  chapters: Chapter[];
  reference: (Page & ReferenceFrontMatter)[];
  examples: Example[];
  exercises: ExerciseSource[];
}
