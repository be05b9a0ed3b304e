/**
 * The services that puzzles are set in. Within one, no line implies that another came before it,
 * so a learner cannot read the order off the words.
 */
export interface Setting {
  title: string;
  lines: string[];
  functions: string[];
  /** Names for promises. */
  values: string[];
  emitter: string;
  events: string[];
  errors: string[];
  items: string[];
}

const words = (text: string): string[] => text.split(', ');

export const SETTINGS: Setting[] = [
  {
    title: 'Checkout',
    lines: words(
      'check stock, quote shipping, apply coupon, add loyalty points, look up tax rate, score fraud risk, note gift wrap, convert currency, rank add-ons, verify address, count basket, tag campaign, ping warehouse, read wishlist, estimate delivery, mask card number',
    ),
    functions: words('priceBasket, reviewOrder, syncCart, loadOffers, auditSale, updateTotals'),
    values: words('quote, payment, basket, offer'),
    emitter: 'cart',
    events: words('change, order'),
    errors: words('card declined, out of stock'),
    items: words('mug, lamp, book'),
  },
  {
    title: 'Chat server',
    lines: words(
      'update presence, count unread, scan for spam, unfurl link, resolve mentions, rank rooms, trim history, load avatar, check mute list, tally reactions, index thread, detect language, show typing, refresh roster, pin topic, measure lag',
    ),
    functions: words('syncRoom, relay, moderate, loadMembers, notify, archive'),
    values: words('session, roster, message, invite'),
    emitter: 'room',
    events: words('message, join'),
    errors: words('room is full, user is muted'),
    items: words('lobby, help, random'),
  },
  {
    title: 'Photo service',
    lines: words(
      'read location tag, detect faces, pick cover, count views, check quota, suggest album, sample colours, find duplicates, guess caption, check licence, purge preview, rate sharpness, sort by date, list shares, measure storage, tag season',
    ),
    functions: words('inspect, curate, syncAlbum, loadGallery, tidyLibrary, publish'),
    values: words('album, preview, upload, gallery'),
    emitter: 'library',
    events: words('photo, share'),
    errors: words('quota exceeded, unknown format'),
    items: words('beach, forest, city'),
  },
  {
    title: 'Build pipeline',
    lines: words(
      'lint styles, audit licences, check types, count todos, scan secrets, check spelling, measure bundle, find dead code, check links, prune cache, list owners, label branch, read changelog, probe runner, compare lockfile, draw badge',
    ),
    functions: words('inspectRepo, runChecks, report, loadConfig, review, summarise'),
    values: words('config, runner, checkout, artifact'),
    emitter: 'watcher',
    events: words('change, push'),
    errors: words('runner offline, bad config'),
    items: words('api, web, docs'),
  },
  {
    title: 'Weather station',
    lines: words(
      'read humidity, read wind speed, check battery, sample rainfall, read pressure, measure sunlight, check signal, read soil probe, count lightning, read dew point, sync clock, check heater, measure snow, read pollen, test siren, read tide gauge',
    ),
    functions: words('pollSensors, calibrate, survey, forecast, selfTest, transmit'),
    values: words('reading, uplink, sample, outlook'),
    emitter: 'station',
    events: words('reading, alert'),
    errors: words('sensor offline, no signal'),
    items: words('north, ridge, harbour'),
  },
  {
    title: 'Ride dispatch',
    lines: words(
      'locate drivers, check traffic, update surge, read ratings, check tolls, count riders, scan road works, check fuel, rank pickups, read forecast, list airports, check permits, map demand, tally tips, flag detours, size fleet',
    ),
    functions: words('dispatch, planRoute, rebalance, loadZones, estimate, trackFleet'),
    values: words('route, fare, driver, booking'),
    emitter: 'fleet',
    events: words('request, move'),
    errors: words('no driver nearby, road closed'),
    items: words('van, taxi, bike'),
  },
  {
    title: 'Music player',
    lines: words(
      'fetch lyrics, load artwork, level volume, count plays, find concerts, rank artists, check downloads, read tempo, list devices, suggest radio, sync likes, trim cache, load credits, check region, draw waveform, tag mood',
    ),
    functions: words('refreshQueue, loadTrack, recommend, syncDevice, browse, prefetch'),
    values: words('track, playlist, device, profile'),
    emitter: 'player',
    events: words('play, skip'),
    errors: words('track unavailable, device lost'),
    items: words('jazz, folk, disco'),
  },
  {
    title: 'Admin dashboard',
    lines: words(
      'count sign-ups, chart revenue, list incidents, check backups, rank pages, read feature flags, count seats, check renewals, map visitors, list invoices, measure churn, check domains, tally tickets, read audit log, size database, list webhooks',
    ),
    functions: words('loadWidgets, refreshPanel, gatherStats, render, exportReport, checkHealth'),
    values: words('stats, account, report, layout'),
    emitter: 'board',
    events: words('refresh, filter'),
    errors: words('query timed out, not allowed'),
    items: words('sales, usage, billing'),
  },
];
