import type { Stage } from '../../classroom/protocol.ts';

/** What each stage of a round is called, and what the room is to do in it. */
export const STAGE_WORDS: Record<Stage, { name: string; instruction: string }> = {
  vote: {
    name: 'First vote',
    instruction: 'Work it out alone, and vote for the lines that print, in order.',
  },
  discuss: {
    name: 'Discuss',
    instruction: 'Find someone who voted differently, and try to convince each other.',
  },
  revote: {
    name: 'Second vote',
    instruction: 'Vote again, whether or not you have changed your mind.',
  },
  reveal: { name: 'Answer', instruction: 'Voting has closed.' },
  ended: { name: 'Ended', instruction: 'The round is over.' },
};
