import { FileError, startOf } from '../../files/problem.js';

/** Reads the little-endian values of an Aseprite file, or of one part of it, in turn. It never reads past its end. */
export class Cursor {
  private at = 0;

  constructor(
    readonly file: string,
    private readonly data: Buffer,
  ) {}

  /** How many bytes are still to be read. */
  get left(): number {
    return this.data.length - this.at;
  }

  error(message: string): FileError {
    return new FileError(startOf(this.file), message);
  }

  damaged(detail: string): FileError {
    return this.error(`this Aseprite file is damaged (${detail}); save it again, or restore an older copy`);
  }

  /** Passes over some bytes, and gives where they start. */
  skip(length: number): number {
    if (length < 0 || length > this.left) throw this.damaged('a part of it has the wrong length');
    this.at += length;
    return this.at - length;
  }

  bytes(length: number): Buffer {
    return this.data.subarray(this.skip(length), this.at);
  }

  /** The part that comes next. It begins with its length, which counts itself. */
  part(): Cursor {
    return new Cursor(this.file, this.bytes(this.dword() - 4));
  }

  byte(): number {
    return this.data[this.skip(1)];
  }

  word(): number {
    return this.data.readUInt16LE(this.skip(2));
  }

  short(): number {
    return this.data.readInt16LE(this.skip(2));
  }

  dword(): number {
    return this.data.readUInt32LE(this.skip(4));
  }

  long(): number {
    return this.data.readInt32LE(this.skip(4));
  }

  text(): string {
    return this.bytes(this.word()).toString();
  }
}
