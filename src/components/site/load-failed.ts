export const LOAD_FAILED =
  'This part of the page could not be downloaded. Check your connection and reload: your work is saved.';
