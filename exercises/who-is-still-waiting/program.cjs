async function decode() {
  await new Promise((resolve) => setTimeout(resolve, 5));
  throw new Error('not an image');
}

async function fetchImage() {
  return decode();
}

async function thumbnail() {
  return await fetchImage();
}

async function gallery() {
  await Promise.all([thumbnail()]);
}

gallery().catch(({ stack }) => {
  for (const { name } of [decode, fetchImage, thumbnail, gallery]) {
    const found = stack.includes(`${name} (`);
    console.log(`${name}:`, found ? 'in the trace' : 'absent');
  }
});
