const { StringDecoder } = require('string_decoder');
const bytes = Buffer.from('a€𝄞');
for (const [name, source] of [['utf8', bytes], ['base64', bytes], ['utf16le', Buffer.from('a𝄞', 'utf16le')], ['utf8', bytes.subarray(0, 3)]]) {
  const decoder = new StringDecoder(name);
  console.log([...source].map((byte) => decoder.write(Buffer.of(byte))), [decoder.end()]);
}
const decoder = new TextDecoder();
console.log([decoder.decode(bytes.subarray(0, 2), { stream: true }), decoder.decode(bytes.subarray(2))]);
console.log(new TextEncoder().encode('é'), new TextEncoder().encodeInto('€€', new Uint8Array(4)), new TextDecoder('latin1').decode(Uint8Array.of(233)));
try { new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.of(255)); } catch (error) { console.log(error.code); }
