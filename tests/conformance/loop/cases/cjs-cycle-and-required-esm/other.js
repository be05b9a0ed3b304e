module.exports = { saw: require('./main.js'), main: require.main === module };
