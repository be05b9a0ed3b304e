export const TOOLS = [
  { href: '/playground/', label: 'Playground' },
  { href: '/practice/', label: 'Practice' },
  { href: '/progress/', label: 'Progress' },
];

export const TESTS = [
  { href: '/placement/', label: 'Placement test' },
  { href: '/exam/', label: 'Final exam' },
];

export const TEACHING = [
  { href: '/class/', label: 'Class' },
  { href: '/gradebook/', label: 'Gradebook' },
  { href: '/runtime-check/', label: 'Runtime check' },
];
