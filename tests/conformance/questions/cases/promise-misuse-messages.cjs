const show = (e) => console.log(e.name + ':', e.message);
try { Promise(() => {}); } catch (e) { show(e); }
try { new Promise(); } catch (e) { show(e); }
try { const { resolve } = Promise; resolve(1); } catch (e) { show(e); }
try { [1].map(Promise.resolve); } catch (e) { show(e); }
try { const { then } = Promise.resolve(); then(() => {}); } catch (e) { show(e); }
Promise.all(Promise.resolve(1), Promise.resolve(2)).catch(show);
Promise.all().catch(show);
Promise.race(5).catch(show);
Promise.allSettled({ a: 1 }).catch(show);
Promise.all([1].map(Promise.resolve, Promise)).then(console.log);
