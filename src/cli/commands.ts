/** Each name is a file in this folder, whose default export adds its arguments and its action. */
export const COMMANDS: Record<string, string> = {
  run: 'run a program and print its output',
  orders: 'list every order in which a program can print',
  explain: 'say whether a prediction is possible, and why',
  list: 'list the exercises',
  start: "copy an exercise's starter to work on in your own editor",
  grade: 'grade a prediction or a fix',
  new: 'scaffold an exercise',
  record: 'record what real Node prints for the exercises and examples',
  verify: "run the authors' check of the whole course",
  build: 'build the static site',
  serve: 'serve the built site on this machine',
  class: 'run the class server',
  gradebook: 'turn a roster and progress files into a CSV of grades',
};
