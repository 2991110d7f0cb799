/**
 * For a constant that holds words. Each field that is given as a function is worked out whenever it is read, and so
 * follows the speech of that moment. Copy the object before it leaves that speech.
 */
export function lazyFields<T extends object>(fields: { [Name in keyof T]: T[Name] | (() => T[Name]) }): T {
  const described = Object.entries(fields).map(([name, field]) => [
    name,
    { enumerable: true, ...(typeof field === "function" ? { get: field } : { value: field }) },
  ]);
  return Object.defineProperties({}, Object.fromEntries(described)) as T;
}
