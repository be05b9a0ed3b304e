const fs = require('node:fs');

function loadSettings(done) {
  fs.readFile(__filename, 'utf8', (error, text) => {
    if (error) return done(error);
    let settings;
    try {
      settings = JSON.parse(text);
    } catch (parseError) {
      return done(parseError);
    }
    done(null, settings);
  });
}

loadSettings((error) => {
  console.log(error ? `${error.name}: using the defaults` : 'loaded');
});
