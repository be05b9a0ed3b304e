/* eslint-disable @typescript-eslint/no-namespace */
interface Row<T> {
  value: T;
}
namespace Shapes {
  export type Id = number;
}
abstract class Base<T> {
  protected readonly rows: Row<T>[] = [];
  abstract add(value: T): Promise<number>;
}
class Table extends Base<string> {
  async add(value: string): Promise<Shapes.Id> {
    return this.rows.push({ value: await value });
  }
}
const first = async <T,>(items: T[]): Promise<T> => items[0]!;
new Table().add('a' as string).then(console.log);
first<number>([7]).then(console.log);
