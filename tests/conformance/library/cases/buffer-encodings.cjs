const text = 'héllo €𝄞';
for (const name of ['utf8', 'utf16le', 'latin1', 'ascii', 'base64', 'base64url', 'hex']) {
  console.log(name, JSON.stringify(Buffer.from(text).toString(name)), Buffer.byteLength(text, name));
}
console.log(Buffer.from('aGk_Pz4-\n!!=x', 'base64'), Buffer.from('abzz12', 'hex'), Buffer.from('€', 'latin1'), Buffer.from('é', 'ucs2'));
const bytes = Buffer.alloc(7, 'ab');
console.log(bytes, bytes.write('€€', 2), bytes, bytes.indexOf('b'), bytes.lastIndexOf('a'), bytes.includes(0xe2), bytes.indexOf('', 99));
console.log(Buffer.concat([bytes, bytes], 9), Buffer.compare(bytes, Buffer.from('b')), bytes.equals(bytes), bytes.subarray(0, 4).swap16().toJSON());
console.log(bytes.copy(bytes, 1, 0, 3), bytes, bytes.compare(bytes, 0, 2, 1, 3), btoa('hi'), atob('aGk'), Buffer.allocUnsafe(3).fill(1));
