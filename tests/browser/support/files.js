// Binary files, in the form that `Checker.dropFiles` takes.

import { crc32 } from "node:zlib";

/** Little-endian numbers, each with its size in bytes. */
function numbers(...fields) {
  return Buffer.concat(fields.map(([value, size]) => Buffer.from(Array.from({ length: size }, (_, at) => Math.floor(value / 256 ** at) % 256))));
}

/** Stored, not compressed. `files` has each content by its path. */
export function zip(name, files) {
  const [records, directory] = [[], []];
  for (const [path, content] of Object.entries(files)) {
    const [data, title, offset] = [Buffer.from(content), Buffer.from(path), Buffer.concat(records).length];
    const about = numbers([20, 2], [0x800, 2], [0, 4], [0x21, 2], [crc32(data), 4], [data.length, 4], [data.length, 4], [title.length, 2], [0, 2]);
    records.push(numbers([0x04034b50, 4]), about, title, data);
    directory.push(numbers([0x02014b50, 4], [20, 2]), about, numbers([0, 10], [offset, 4]), title);
  }
  const [body, index, count] = [Buffer.concat(records), Buffer.concat(directory), Object.keys(files).length];
  const end = numbers([0x06054b50, 4], [0, 4], [count, 2], [count, 2], [index.length, 4], [body.length, 4], [0, 2]);
  return { name, mimeType: "application/zip", buffer: Buffer.concat([body, index, end]) };
}

export function npyHeader(count) {
  const header = `{'descr': '|u1', 'fortran_order': False, 'shape': (${count}, 9, 9), }`.padEnd(117);
  return Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, "latin1");
}

/** The bytes of a NumPy array of these boards. */
export function npy(boards) {
  return Buffer.concat([npyHeader(boards.length), Buffer.from([...boards.join("")].map(Number))]);
}
