// What a test needs once it has begun, as one download.
export { AnswerReview } from './answer-review.tsx';
export { PaperView } from './paper-view.tsx';
