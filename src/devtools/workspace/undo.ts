import { isSame } from '../json/tree.js';

/**
 * A value with undo and redo. Each step keeps a whole value, but values share all that an edit left alone,
 * so a step costs by what it changed.
 */
export class History<T> {
  /** What is shown: the last step, or the stroke that is under way. */
  present: T;
  /** The last step. */
  settled: T;
  private past: T[] = [];
  private future: T[] = [];

  constructor(initial: T) {
    this.present = initial;
    this.settled = initial;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Makes one step of all that has changed since the last. Gives whether anything had. */
  commit(value: T = this.present): boolean {
    const isChanged = !isSame(value, this.settled);
    if (isChanged) {
      this.past.push(this.settled);
      this.future = [];
      this.settled = value;
    }
    this.cancel();
    return isChanged;
  }

  /** Replaces the last step. */
  amend(value: T): void {
    this.settled = value;
    this.cancel();
  }

  /** Forgets the last step if the one before it had this value. */
  retractTo(value: T): void {
    if (this.canUndo && isSame(this.past.at(-1), value)) this.amend(this.past.pop() as T);
  }

  /** Changes every step, past and future. */
  map(change: (value: T) => T): void {
    this.past = this.past.map(change);
    this.future = this.future.map(change);
    this.amend(change(this.settled));
  }

  /** Drops the stroke that is under way. */
  cancel(): void {
    this.present = this.settled;
  }

  undo(): void {
    this.commit();
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.commit();
    this.travel(this.future, this.past);
  }

  private travel(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.settled);
    this.settled = from.pop() as T;
    this.cancel();
  }
}
