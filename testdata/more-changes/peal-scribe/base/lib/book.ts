import path from 'node:path';

const BOOK = path.resolve('records');

export function inBook(file: string): string {
    const target = path.resolve(BOOK, file);
    if (!target.startsWith(BOOK + path.sep)) throw new Error(`${file} is outside the record book`);
    return target;
}
