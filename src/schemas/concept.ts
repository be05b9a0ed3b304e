/** What the course teaches, with each concept's name, in the order taught. Ids are permanent. */
export const CONCEPT_NAMES = {
  'call-stack': 'The call stack',
  promises: 'Promises',
  'promise-hops': 'Promise hops',
  ticks: 'Ticks',
  microtasks: 'Microtasks',
  'async-await': 'async and await',
  rejections: 'Rejections',
  'es-modules': 'ES modules',
  events: 'Events',
  phases: 'Loop phases',
  timers: 'Timers',
  poll: 'The poll phase',
  pending: 'Pending callbacks',
  immediates: 'Immediates',
  close: 'Close callbacks',
  races: 'Races',
  starvation: 'Starvation',
  'thread-pool': 'The thread pool',
  'stack-traces': 'Stack traces',
  exit: 'Exiting',
  blocking: 'Blocking',
  workers: 'Workers',
  backpressure: 'Backpressure',
  metrics: 'Loop metrics',
  concurrency: 'Concurrency',
} as const;

export type Concept = keyof typeof CONCEPT_NAMES;
export const CONCEPTS = Object.keys(CONCEPT_NAMES) as [Concept, ...Concept[]];
