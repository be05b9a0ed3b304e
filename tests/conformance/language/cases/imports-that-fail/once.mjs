console.log('loaded', import.meta.url.split('/').pop());
