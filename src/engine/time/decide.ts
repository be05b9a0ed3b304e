import { running } from '../kernel/index.ts';
import type { Choices } from './choices.ts';
import type { Moments } from './moments.ts';

export interface Question {
  /** Add the constraints under which the answer is yes, or no. */
  yes: () => boolean;
  no: () => boolean;
  usual: boolean;
  /** How many milliseconds would have to change for the other answer. */
  margin: number;
  topic: 'timer-due' | 'timer-order' | 'arrival';
  about: number;
}

/** Answers a question about time: from the constraints if they settle it, otherwise by a choice. */
export function decide(moments: Moments, choices: Choices, question: Question): boolean {
  const { yes, no, usual } = question;
  if (moments.exhausted) return usual;
  let answer = usual;
  if (moments.allows(usual ? no : yes)) {
    answer = !usual;
    if (moments.allows(usual ? yes : no)) {
      answer = choices.decide(usual, question.margin);
      running.recorder?.emit({ type: 'choice', question: question.topic, about: question.about });
    }
  }
  moments.commit(answer ? yes : no);
  return answer;
}
