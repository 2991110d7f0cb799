/** Where the product's own data files are. The launcher sets it, because a bundled module cannot tell. */
export const projectRoot: string = process.env.THROUGHLINE_ROOT ?? process.cwd();
