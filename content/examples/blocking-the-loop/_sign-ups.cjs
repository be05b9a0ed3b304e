const emails = Array.from({ length: 12_000 }, (_, i) => `u${i}@test`);

function normalise(list) {
  return list.map((email) => email.toLowerCase());
}

function countRepeats(list) {
  let repeats = 0;
  for (let i = 0; i < list.length; i++) {
    for (let j = 0; j < i; j++) if (list[i] === list[j]) repeats++;
  }
  return repeats;
}

countRepeats(normalise(emails));
