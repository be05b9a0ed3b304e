const rows = Array.from({ length: 25_000 }, (_, i) => `${i},active`);

function parseIds(lines) {
  return lines.map((line) => parseInt(line, 10));
}

function countRepeats(ids) {
  let repeats = 0;
  for (let i = 0; i < ids.length; i++) {
    for (let j = 0; j < i; j++) if (ids[i] === ids[j]) repeats++;
  }
  return repeats;
}

countRepeats(parseIds(rows));
