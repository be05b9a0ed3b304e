// Types and constants only, so that a page pays for no validator that it does not name.
export * from './concept.ts';
export * from './failure.ts';
export * from './limits.ts';
export * from './mdx-components.ts';
export * from './progress-format.ts';
export * from './reserved.ts';
export type { Answer, FixAnswer, PredictAnswer } from './answer.ts';
export type { Attempt, AttemptContext, PuzzleRef } from './attempt.ts';
export type { ChapterFrontMatter, ReferenceFrontMatter } from './chapter.ts';
export type { Draft } from './draft.ts';
export type { ExampleFile } from './example.ts';
export type { FixFile, PredictFile } from './exercise-file.ts';
export type * from './exercise.ts';
export type { Learner } from './progress-file.ts';
export type { RecordedOutput, Recording } from './recording.ts';
export type { Figures, Report } from './report.ts';
export type { Settings, SettingsFile } from './settings.ts';
export type * from './verdict.ts';
