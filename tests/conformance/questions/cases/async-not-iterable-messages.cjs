async function getUsers() { return [1]; }
(async () => {
  try { for (const u of getUsers()) console.log(u); } catch (e) { console.log(e.message); }
  try { const [a] = getUsers(); } catch (e) { console.log(e.message); }
  try { getUsers().map((x) => x); } catch (e) { console.log(e.message); }
  try { await getUsers().length.toFixed(); } catch (e) { console.log(e.message); }
  const page = {};
  try { for await (const u of page) console.log(u); } catch (e) { console.log(e.message); }
  try { (await getUsers()).nope(); } catch (e) { console.log(e.message); }
  console.log(`${getUsers()}`, JSON.stringify(getUsers()));
})();
